import type { Values } from "#forms/engine";
import { z } from "zod";

/** A page of questions as a browser sent it. */
export interface SentPage {
  typed: Values;
  /** What the page held when it was opened or last saved. Without it, what is typed simply wins. */
  seen?: Values;
  /** Autosaves of this same page that got no answer, and so may have been saved. */
  unanswered?: Values[];
}

export const VALUES = z.record(z.string(), z.string());

/** Browsers differ in their line ends. */
export const tidy = (text: string): string => text.replace(/\r\n?/g, "\n").trim();

/** JSON that cannot be read counts as not sent, so that the typing beside it is still saved. */
export function readJson<Shape>(form: FormData, name: string, shape: z.ZodType<Shape>): Shape | undefined {
  const text = form.get(name);
  if (typeof text !== "string" || text === "") return undefined;
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function readPage(form: FormData, { questions }: { questions: readonly { id: string }[] }): SentPage {
  const seen = readJson(form, "_seen", VALUES);
  // A browser sends nothing for choices that are all unchecked.
  const shown = questions.filter(({ id }) => form.has(id) || (seen && Object.hasOwn(seen, id)));
  const typed = shown.map(({ id }): [string, string] => {
    const parts = form.getAll(id).filter((part) => typeof part === "string");
    return [id, parts.map(tidy).filter(Boolean).join(",")];
  });
  return {
    typed: Object.fromEntries(typed),
    seen: seen && Object.fromEntries(shown.map(({ id }) => [id, tidy(seen[id] ?? "")])),
    unanswered: readJson(form, "_unanswered", z.array(VALUES)),
  };
}
