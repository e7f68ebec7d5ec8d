export * from "./firms.ts";
export * from "./links.ts";
export * from "./schema.ts";
export * from "./sign-ins.ts";
export * from "./users.ts";
