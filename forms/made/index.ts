export * from "./declaration.ts";
export * from "./edited-text.ts";
export * from "./papers.ts";
