import { formatNumber, InputError } from "#lib/core";
import { catalogOf, entriesOf, type List } from "./engine/index.ts";
import { formOf, type FilledForm } from "./versions.ts";

const MOST_ENTRIES = 300;
const MOST_SITES = 50;
/** Lists that are imported whole, such as fields. */
const MOST_MANAGED_ENTRIES = 5000;
const MOST_CHARACTERS = 4_000_000;

export function mostEntries(list: List): number {
  return list.managedAt ? MOST_MANAGED_ENTRIES : list.id === "sites" ? MOST_SITES : MOST_ENTRIES;
}

const lengths = new WeakMap<object, number>();

/** A stored list is frozen, so one that an edit leaves alone is not measured again. */
function lengthOf(answer: unknown): number {
  if (!Array.isArray(answer) || !Object.isFrozen(answer)) return JSON.stringify(answer ?? "").length;
  const length = lengths.get(answer) ?? JSON.stringify(answer).length;
  lengths.set(answer, length);
  return length;
}

/** Bounds the work that one application can ask of the server. @throws InputError */
export function checkAnswersFit({ answers, ...filing }: FilledForm): void {
  for (const list of catalogOf(formOf(filing)).lists.values()) {
    if (entriesOf(answers, list.id).length > mostEntries(list)) {
      throw new InputError(`“${list.title}” can have at most ${formatNumber(mostEntries(list))} entries.`);
    }
  }
  const length = Object.entries(answers).reduce((sum, [id, answer]) => sum + id.length + lengthOf(answer), 0);
  if (length > MOST_CHARACTERS) {
    throw new InputError(
      `An application's answers can have at most ${formatNumber(MOST_CHARACTERS)} characters. Put long descriptions in an attachment.`,
    );
  }
}
