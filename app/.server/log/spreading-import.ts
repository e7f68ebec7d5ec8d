import { z } from "zod";
import { listVersions } from "#db/log";
import type { Person } from "#lib/access";
import { formatDate } from "#lib/dates";
import { amountsOf, describeAmounts, describeEntry, type Recorded } from "#lib/log";
import { readSpreadingFile, type SpreadingFile } from "#lib/spreading-file";
import { isOpen, type Accounting } from "#lib/tables";
import { requireOperation } from "#server/people";
import {
  decisionsIn,
  field,
  isQuickToRead,
  offThread,
  transact,
  type Import,
  type Portal,
} from "#server/platform";
import { appendEntries } from "./append-entries.ts";

const schema = z.object({ confirm: field.checkbox() });
const readFile = offThread(
  readSpreadingFile,
  { name: "read-spreading", beside: import.meta.url },
  isQuickToRead,
);
const MOST_SHOWN = 50;

type Spreading = Recorded<"spreading">;

interface SpreadingPreview {
  accounting: Accounting;
  problems: string[];
  problemCount: number;
  added: number;
  known: number;
  total: string;
  /** The first rows to be added. */
  rows: string[];
  /** Rows to be added, for a day and field on which the log has another amount. */
  alike: string[];
}

const dayAndField = ({ date, field }: Spreading): string => `${date} ${field.toLowerCase()}`;
const identity = (entry: Spreading): string => `${dayAndField(entry)} ${entry.amount}`;
const inWords = (entry: Spreading): string =>
  `${formatDate(entry.date, "short")}. ${describeEntry(entry, [])}`;

/** Each entry in the log stands for one row with its day, field and amount, even if it was corrected since. */
function compare(
  portal: Portal,
  operationId: string,
  rows: Spreading[],
): Record<"fresh" | "alike", Spreading[]> {
  const dates = rows.map(({ date }) => date).sort();
  const stored = listVersions(portal.db, operationId, {
    from: dates[0] ?? "",
    to: dates.at(-1) ?? "",
  }).filter((entry) => entry.kind === "spreading");
  const roots = new Map<string, string[]>();
  for (const entry of stored)
    roots.set(identity(entry), [...(roots.get(identity(entry)) ?? []), entry.rootId]);
  const matched = new Set<string>();
  const fresh = rows.filter((row) => {
    const root = roots.get(identity(row))?.find((id) => !matched.has(id));
    if (root) matched.add(root);
    return !root;
  });
  const others = new Set(stored.filter(({ rootId }) => !matched.has(rootId)).map(dayAndField));
  return { fresh, alike: fresh.filter((row) => others.has(dayAndField(row))) };
}

/** A hauler's spreadsheet. A file with a bad row adds nothing, and neither does a file that was added before. */
export function spreadingImport(
  portal: Portal,
  person: Person,
  operationId: string,
): Import<typeof schema, SpreadingFile, SpreadingPreview, { added: number }> {
  requireOperation(portal, person, "prepare", operationId);
  return {
    portal,
    reader: person.id,
    maxBytes: 2_000_000,
    schema,
    read: ({ bytes }, _input, sent) =>
      readFile({ bytes, decisions: decisionsIn(sent), today: portal.today() }),
    confirm({ entries, problems, accounting }, { confirm }) {
      if (!confirm || problems.length > 0 || isOpen(accounting)) return undefined;
      return transact(portal, () => ({
        added: appendEntries(portal, person, operationId, compare(portal, operationId, entries).fresh),
      }));
    },
    preview({ entries, problems, accounting }) {
      const { fresh, alike } = compare(portal, operationId, entries);
      return {
        accounting,
        problems: problems.slice(0, MOST_SHOWN),
        problemCount: problems.length,
        added: fresh.length,
        known: entries.length - fresh.length,
        total: describeAmounts(amountsOf(fresh)),
        rows: fresh.slice(0, MOST_SHOWN).map(inWords),
        alike: alike.slice(0, MOST_SHOWN).map(inWords),
      };
    },
  };
}
