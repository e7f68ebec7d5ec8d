export * from "./draft-map.ts";
export * from "./export-map.ts";
export { findMap } from "./map-values.ts";
export * from "./map-view.ts";
export { readMapEdits, saveMap } from "./save-map.ts";
export * from "./shapes-import.ts";
