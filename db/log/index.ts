export * from "./entries.ts";
export * from "./mails.ts";
export * from "./permit-papers.ts";
