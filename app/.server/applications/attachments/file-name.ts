export { cleanFileName } from "#server/platform";
