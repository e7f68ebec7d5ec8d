export * from "./limits.ts";
export * from "./projections.ts";
export * from "./read-map-file.ts";
export * from "./write.ts";
