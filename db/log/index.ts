export * from "./entries.ts";
export * from "./mails.ts";
