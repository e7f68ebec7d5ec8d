export * from "./asked-questions.ts";
export * from "./queries.ts";
export * from "./schema.ts";
export * from "./parked-pages.ts";
