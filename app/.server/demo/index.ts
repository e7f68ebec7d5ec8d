export * from "./cast.ts";
export * from "./fill-demo.ts";
export * from "./mailbox.ts";
export * from "./map-stand-in/index.ts";
export * from "./visit-demo.ts";
