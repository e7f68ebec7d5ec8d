export * from "./advice.ts";
export * from "./capacity.ts";
export * from "./figures.ts";
export * from "./herd.ts";
export * from "./pit.ts";
export * from "./weather.ts";
