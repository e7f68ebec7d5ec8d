export * from "./checklist.ts";
export * from "./drawings.ts";
export * from "./filing-types.ts";
export * from "./general-permit.ts";
export * from "./made.ts";
export * from "./nutrient-plan.ts";
export * from "./term-filings.ts";
export * from "./types.ts";
