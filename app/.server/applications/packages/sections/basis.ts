import type { Block, Printable } from "#lib/printable";
import type { Flag, Step } from "#lib/core";
import type { Particulars } from "../source.ts";

const asStep = ({ message, citation }: Flag): Step => ({ text: message, citation });

function worked(title: string, steps: Step[]): Block[] {
  return steps.length === 0
    ? []
    : [
        { kind: "heading", level: 2, text: title },
        { kind: "working", steps },
      ];
}

/** How each date on the cover was reached. Form 3400-25A has the math for the size. */
export function basis({ deadlines, notes }: Particulars): Printable {
  return {
    title: "Deadlines and notes",
    subtitle: "How each date on the cover is counted, and what else to know.",
    blocks: [
      ...deadlines.flatMap(({ title, working, notes, wayForward }) =>
        worked(title, [
          ...working,
          ...notes.map(asStep),
          ...(wayForward ? [{ text: wayForward.message }] : []),
        ]),
      ),
      ...worked("Notes", notes.map(asStep)),
    ],
  };
}
