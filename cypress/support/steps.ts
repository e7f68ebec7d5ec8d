import type { Stage } from "./stage.ts";

/**
 * The steps that a journey is written in. Any text may hold `{{name}}`, which stands for a value that an
 * earlier `backstage` or `download` step kept. `within` is text in the nearest fieldset, row, section or
 * form around the target, for when a label appears more than once.
 */
export type Step =
  | { do: "go"; to: string }
  | { do: "fill" | "select"; label: string; value: string; within?: string }
  | { do: "check" | "click"; label: string; within?: string }
  | { do: "attach"; label: string; files: string[]; within?: string }
  | { do: "download"; label: string; keepAs: string }
  | { do: "see" | "not-see"; text: string }
  | { do: "see-value"; label: string; value: string; within?: string }
  | { do: "become"; person: string }
  | { do: "backstage"; run: (stage: Stage) => unknown };

type Steps = (Step | Steps)[];

/** A screen is a page that is shown, even the same one again. An entry is a field typed or chosen, or one paste. */
export interface Effort {
  screens: number;
  entries: number;
}

export interface Journey {
  name: string;
  today?: string;
  /** Settings for the journey's own portal. */
  env?: Record<string, string>;
  /** The default is a phone. */
  screen?: "phone" | "desktop";
  /** Play it by keys alone, as every desktop journey is. */
  keyboard?: boolean;
  /** The Playwright runner counts both, and fails the journey above either. */
  most?: Effort;
  steps: Step[];
}

export const SCREENS = { phone: { width: 390, height: 844 }, desktop: { width: 1280, height: 900 } };

export function journey(about: Omit<Journey, "steps">, steps: Steps): Journey {
  return { ...about, steps: (steps as Step[]).flat(Infinity) };
}

export const goTo = (to: string): Step => ({ do: "go", to });
export const fill = (label: string, value: string, within?: string): Step => ({
  do: "fill",
  label,
  value,
  within,
});
export const select = (label: string, value: string, within?: string): Step => ({
  do: "select",
  label,
  value,
  within,
});
/** A checkbox or a radio button. */
export const check = (label: string, within?: string): Step => ({ do: "check", label, within });
/** A button, a link or the summary of a disclosure. */
export const click = (label: string, within?: string): Step => ({ do: "click", label, within });
export const attach = (label: string, files: string[], within?: string): Step => ({
  do: "attach",
  label,
  files,
  within,
});
/** Clicks, and keeps the downloaded file's path. */
export const download = (label: string, keepAs: string): Step => ({ do: "download", label, keepAs });
export const see = (text: string): Step => ({ do: "see", text });
export const notSee = (text: string): Step => ({ do: "not-see", text });
export const seeValue = (label: string, value: string, within?: string): Step => ({
  do: "see-value",
  label,
  value,
  within,
});
/** Switches to that person's own cookies. Follow it with `goTo`. */
export const become = (person: string): Step => ({ do: "become", person });
/** Runs in Node, to set a scene or check a file. Whatever it puts in `stage.values` is kept. */
export const backstage = (run: (stage: Stage) => unknown): Step => ({ do: "backstage", run });

/** Opens the first link in the next mail to that address with that subject. */
export const followMail = (to: string, subject: string | RegExp = ""): Step[] => [
  backstage(async ({ smtp, values }) => {
    values.mailLink = /https?:\/\/\S+/.exec((await smtp.next(to, subject)).text)[0];
  }),
  goTo("{{mailLink}}"),
];

/** The step with its `{{names}}` filled in. */
export function withValues<Given extends Step>(step: Given, values: Record<string, string>): Given {
  const fillIn = (part) =>
    typeof part === "string"
      ? part.replace(/\{\{(\w+)\}\}/g, (_, name) => {
          if (!(name in values)) throw new Error(`No earlier step kept {{${name}}}.`);
          return values[name];
        })
      : Array.isArray(part)
        ? part.map(fillIn)
        : part;
  return Object.fromEntries(Object.entries(step).map(([key, part]) => [key, fillIn(part)])) as Given;
}
