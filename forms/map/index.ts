export * from "./compare.ts";
export * from "./site-maps.ts";
export * from "./stored.ts";
