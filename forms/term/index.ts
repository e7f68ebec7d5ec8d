export * from "./annual-report.ts";
export * from "./building-plans.ts";
export * from "./from-log.ts";
export * from "./report-period.ts";
