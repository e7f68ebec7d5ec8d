export * from "./edit.ts";
export * from "./facts.ts";
export * from "./herd.ts";
export * from "./pit-kinds.ts";
export * from "./pit.ts";
export * from "./reader.ts";
export * from "./calculator.ts";
