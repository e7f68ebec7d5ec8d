export { isServiceFault, SAMPLE_HEADER } from "./ask.ts";
export * from "./check.ts";
export * from "./counties.ts";
export * from "./imagery.ts";
export { findAddress, suggestPlace } from "./places.ts";
export * from "./look-up.ts";
export * from "./soils.ts";
