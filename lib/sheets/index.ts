export type * from "./drawing.ts";
export { frameOf } from "./frame.ts";
export * from "./lay-out.ts";
