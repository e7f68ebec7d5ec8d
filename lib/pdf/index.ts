export * from "./design.ts";
export * from "./fonts.ts";
export * from "./lay-out.ts";
export { shorten, wrap } from "./wrap.ts";
export * from "./write.ts";
