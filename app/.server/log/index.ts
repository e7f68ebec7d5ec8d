export * from "./append-entries.ts";
export * from "./read-log.ts";
export * from "./structures.ts";
export * from "./verify-log.ts";
