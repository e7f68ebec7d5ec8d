import {
  nameKey,
  parseAmount,
  parseHead,
  siteOf as siteName,
  type HerdEntry,
} from "../animal-units/index.ts";
import type { IsoDate } from "../dates/index.ts";
import { QueryReader, readSites, type QueryProblem, type SiteFields } from "../herd/query/index.ts";
import { formatNumber, InputError } from "../core/index.ts";
import { planGrowth, type Outlook } from "./outlook.ts";
import {
  CHANGE_KINDS,
  CHANGES_LIMIT,
  LINES_LIMIT,
  MAX_CHANGE_LINES,
  MAX_CHANGES,
  type Change,
  type ChangeKind,
  type Plan,
} from "./plan.ts";

/** One change's fields: `c1.kind`, `c1.date`, `c1.until`, `c1.site`, `c1.a1.type` and `c1.a1.head`. */
export interface ChangeFields {
  number: number;
  kind: ChangeKind;
  /** The numbers of its lines of animals. */
  lines: number[];
  /** Its counts are the site's totals afterward, so today's herd comes off them. */
  totals: boolean;
  /** Undefined until every field is filled in rightly. */
  change?: Change;
}

export interface PlanReading {
  sites: SiteFields[];
  changes: ChangeFields[];
  problems: QueryProblem[];
  /** Leaves out changes that are still blank in part. Undefined when anything typed is at fault. */
  outlook?: Outlook;
}

const FIELD_OF_PATH: Record<string, string> = {
  "permit.expires": "expires",
  "permit.maxAnimalUnits": "maxAnimalUnits",
  "filed.preliminary": "preliminaryFiled",
  "filed.final": "finalFiled",
};

function readChange(reader: QueryReader, number: number, position: number): ChangeFields {
  const at = `c${number}`;
  const label = `Change ${position + 1}`;
  const before = reader.problems.length;
  const kind = reader.parse(`${at}.kind`, label, (text) => {
    const known = CHANGE_KINDS.find((each) => each === text);
    if (!known) throw new InputError(`"${text}" is not a kind of change.`);
    return known;
  });
  reader.require(`${at}.date`, `${label}: Enter its date.`);
  const date = reader.date(`${at}.date`, label);
  if (kind === "grow") reader.require(`${at}.until`, `${label}: Enter the date on which the growth ends.`);
  const until = kind === "grow" ? reader.date(`${at}.until`, label) : undefined;
  const found = reader.numbered(
    new RegExp(`^${at}\\.a(\\d+)\\.`),
    MAX_CHANGE_LINES,
    `${label}: ${LINES_LIMIT}`,
  );
  const lines = found.length > 0 ? found : [1];
  const animals = lines.map((line) => {
    reader.require(`${at}.a${line}.type`, `${label}: Choose the animal type.`);
    reader.require(`${at}.a${line}.head`, `${label}: Enter the head count.`);
    return {
      type: reader.text(`${at}.a${line}.type`),
      head: reader.parse(`${at}.a${line}.head`, label, parseHead) ?? 0,
    };
  });
  const fields = { number, kind: kind ?? "add", lines, totals: reader.yesNo(`${at}.totals`) === true };
  if (reader.problems.length > before || date === undefined) return fields;
  return { ...fields, change: { kind: fields.kind, date, until, site: reader.text(`${at}.site`), animals } };
}

function readSettings(reader: QueryReader, today: IsoDate): Omit<Plan, "herd" | "changes"> {
  const settings = {
    name: reader.text("name") || undefined,
    start: reader.date("start", "Date of the count") ?? today,
    permitStart: reader.date("permitStart", "Start of the new permit"),
  };
  if (reader.text("situation") !== "permitted") {
    const preliminary = reader.date("preliminaryFiled", "Preliminary application filed");
    return {
      ...settings,
      filed: { preliminary, final: reader.date("finalFiled", "Final application filed") },
    };
  }
  const maxAnimalUnits = reader.parse("maxAnimalUnits", "Permit maximum", (text) =>
    parseAmount(text, "", "2500"),
  );
  return {
    ...settings,
    permit: { expires: reader.date("expires", "Permit expiration date"), maxAnimalUnits },
  };
}

function problemOf({ field: path = "", message }: InputError, changes: ChangeFields[]): QueryProblem {
  const [root, index, part = "", line, linePart] = path.split(".");
  const fields = root === "changes" ? changes.filter(({ change }) => change)[Number(index)] : undefined;
  if (!fields) return { field: FIELD_OF_PATH[path] ?? path, message };
  const field = part === "animals" ? `a${fields.lines[Number(line)]}.${linePart}` : part;
  return {
    field: `c${fields.number}.${field}`,
    message: `Change ${changes.indexOf(fields) + 1}: ${message}`,
  };
}

/** Turns totals into the head that are added. @throws InputError with a path, as `planGrowth` does. */
function beyondHerd(change: Change, herd: HerdEntry[], index: number): Change {
  const here = herd.filter((entry) => nameKey(siteName(entry)) === nameKey(siteName(change)));
  const animals = change.animals.map(({ type, head }, line) => {
    const today = here.reduce(
      (sum, entry) => sum + (nameKey(entry.type) === nameKey(type) ? entry.head : 0),
      0,
    );
    if (head >= today) return { type, head: head - today };
    const message = `The total of ${formatNumber(head)} is less than today's ${formatNumber(today)}. Fix the count, or remove this type and add a sale.`;
    throw new InputError(message, { field: `changes.${index}.animals.${line}.head` });
  });
  return { ...change, animals };
}

/** The planner's inputs, from its address, and what follows from them. */
export function readPlanQuery(params: URLSearchParams, today: IsoDate): PlanReading {
  const reader = new QueryReader(params);
  const sites = readSites(reader);
  const changes = reader
    .numbered(/^c(\d+)\./, MAX_CHANGES, CHANGES_LIMIT)
    .map((number, position) => readChange(reader, number, position));
  const settings = readSettings(reader, today);
  const reading = { sites, changes, problems: reader.problems };
  if (reader.problems.some(({ blank }) => !blank)) return reading;
  const siteOf = ({ kind, site }: Change): string | undefined => {
    if (kind === "add-site" || kind === "purchase") return site;
    return sites.find(({ number }) => `s${number}` === (site || "s1"))?.name ?? site;
  };
  const herd = sites.flatMap((site) => site.entries);
  try {
    const finished = changes
      .flatMap(({ change, totals }) =>
        change ? [{ change: { ...change, site: siteOf(change) }, totals }] : [],
      )
      .map(({ change, totals }, index) => (totals ? beyondHerd(change, herd, index) : change));
    return { ...reading, outlook: planGrowth({ ...settings, herd, changes: finished }, today) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...reading, problems: [...reader.problems, problemOf(error, changes)] };
  }
}

/** The planner's inputs with other changes in place of its own. */
export function withChanges(params: URLSearchParams, changes: readonly Change[]): URLSearchParams {
  const replaced = new URLSearchParams([...params].filter(([field]) => !/^c\d+\./.test(field)));
  for (const [index, { animals, ...change }] of changes.entries()) {
    const lines = animals.flatMap(({ type, head }, line) => [
      [`a${line + 1}.type`, type],
      [`a${line + 1}.head`, String(head)],
    ]);
    for (const [part, value] of [...Object.entries(change), ...lines]) {
      if (value) replaced.set(`c${index + 1}.${part}`, value);
    }
  }
  return replaced;
}
