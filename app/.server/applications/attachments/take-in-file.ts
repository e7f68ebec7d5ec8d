export { takeInFile, type NewFile } from "#server/platform";
