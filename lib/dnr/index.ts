export * from "./citation-links.ts";
export * from "./contacts.ts";
