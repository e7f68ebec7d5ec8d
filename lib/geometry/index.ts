export * from "./backdrop.ts";
export * from "./dimensions.ts";
export * from "./measure.ts";
export * from "./mercator.ts";
export * from "./plane.ts";
export * from "./shape.ts";
export * from "./wkt.ts";
