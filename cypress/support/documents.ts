import { basename } from "node:path";
import { attach, check, click, see } from "./steps.ts";

/** On the documents page: drops the files, makes any `corrections` to what is suggested, and confirms all. */
export const dropDocuments = (files: string[], corrections: unknown[] = []) => [
  attach("Add all your documents", files),
  // The files are checked in turn, and each may take the time of a step.
  files.map((file) => see(basename(file))),
  see(files.length === 1 ? "Confirm 1 file" : `Confirm ${files.length} files`),
  corrections,
  check("What is stated under each checked item is true"),
  click("Confirm the files"),
];
