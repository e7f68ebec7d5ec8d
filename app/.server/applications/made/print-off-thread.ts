import type { Content } from "#forms/made";
import { offThread } from "#server/platform";
import { printAll } from "./print.ts";

const SHORT_CHARACTERS = 20_000;

/** A few pages of text, which print in milliseconds and fit on a phone's page. */
export const isShort = (content: Content): boolean =>
  content.printer === "pages" && JSON.stringify(content).length < SHORT_CHARACTERS;

export const printOffThread = offThread(
  printAll,
  { name: "print-made", beside: import.meta.url },
  ({ contents, inspect }) => !inspect && contents.every(isShort),
);
