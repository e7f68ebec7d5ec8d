export * from "./amounts.ts";
export * from "./assumptions.ts";
export * from "./checks.ts";
export * from "./offers.ts";
export * from "./structures.ts";
