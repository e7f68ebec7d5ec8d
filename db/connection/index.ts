export * from "./columns.ts";
export * from "./ids.ts";
export * from "./migrate.ts";
export * from "./open.ts";
export * from "./package-path.ts";
export * from "./rows.ts";
export * from "./shared-json.ts";
