import { formatNumber, InputError } from "#lib/core";
import { addMonths, parseTypedDate, type IsoDate } from "#lib/dates";
import { parseQuantity } from "#lib/quantities";
import { subjectKey, subjectsOf } from "./duties.ts";
import { WASTES, type EntryKind, type LoggedStructure, type Recorded, type Waste } from "./entries.ts";
import { DUTIES } from "./figures.ts";
import { fieldsOf, type LogField } from "./record-forms.ts";

// The phone and the server both read a form with this code, so a mistake shows at once, even with no signal.

export type Typed = Partial<Record<string, string>>;

export interface Setting {
  today: IsoDate;
  structures: LoggedStructure[];
}

export interface TypedEntries {
  /** By a key that is the same each time that the form is read. `KEY.photo` names the entry's photo. */
  entries: Record<string, Recorded>;
  problems: { field?: string | undefined; message: string }[];
}

const LONGEST = { text: 200, "long-text": 2000 };
const DEEPEST_INCHES = 100 * 12;
const MONTHS_BACK = 72;

/** For all the photos of one form. */
export const MOST_PHOTO_BYTES = 40_000_000;

function fail(message: string, field?: string): never {
  throw new InputError(message, { field });
}

function readLevel(typed: Typed, name: string): number | undefined {
  const [feet, inches] = (["feet", "inches"] as const).map((unit) => {
    const [field, text] = [`${name}.${unit}`, typed[`${name}.${unit}`]?.trim()];
    if (!text) return undefined;
    try {
      const value = parseQuantity(text, { unit }) ?? -1;
      return value >= 0 ? value : fail(`Enter the ${unit} in digits, with no sign.`);
    } catch (error) {
      throw error instanceof InputError ? error.at({ field }) : error;
    }
  });
  if (feet === undefined && inches === undefined)
    return typed[`${name}.above`] ? fail("Enter how far above it is.", `${name}.feet`) : undefined;
  const level = Math.round(((feet ?? 0) * 12 + (inches ?? 0)) * 100) / 100;
  if (level > DEEPEST_INCHES) fail("That is more than 100 feet. Check the level.", `${name}.feet`);
  return typed[`${name}.above`] ? 0 - level : level;
}

function readTime(text: string): string {
  const [, hours, minutes = "00", half] =
    /^(\d\d?)(?::([0-5]\d))?(?::00)? ?(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  const given = Number(hours);
  if (!(half ? given >= 1 && given <= 12 : given <= 23 && /^\d\d:/.test(text)))
    fail("Enter the time like 2:30 pm.");
  const hour = half ? (given % 12) + (half.toLowerCase() === "p" ? 12 : 0) : given;
  return `${String(hour).padStart(2, "0")}:${minutes}`;
}

export function checkEntryDate(date: IsoDate, today: IsoDate): IsoDate {
  if (date > today) fail("That date is in the future. Record it once it has happened.");
  return date < addMonths(today, -MONTHS_BACK)
    ? fail("That is more than six years ago. Check the year.")
    : date;
}

export function choicesOf({ type, choices = [] }: LogField, structures: LoggedStructure[]): typeof choices {
  if (type === "structure")
    return structures.map(({ structureId, name }) => ({ value: structureId, label: name }));
  if (type !== "subject") return choices;
  const regular = subjectsOf(structures).map(({ key, label }) => ({ value: key, label }));
  return [...regular, { value: "equipment", label: DUTIES.equipment.label }];
}

function readField(typed: Typed, name: string, field: LogField, setting: Setting): unknown {
  const { type, ask, unit, most = 1e9 } = field;
  const text = typed[name]
    ?.replace(type === "long-text" ? /\r/g : /\s+/g, type === "long-text" ? "" : " ")
    .trim();
  if (type === "level") return readLevel(typed, name) ?? (ask && fail(ask, `${name}.feet`));
  if (!text) return ask && fail(ask);
  switch (type) {
    case "box":
      return true;
    case "date":
      return checkEntryDate(parseTypedDate(text), setting.today);
    case "time":
      return readTime(text);
    case "number": {
      const waste = WASTES[typed.waste as Waste] as { unit: string } | undefined;
      const value = parseQuantity(text, { unit: unit ?? waste?.unit }) ?? 0;
      return value > 0 && value <= most
        ? value
        : fail(`Enter a number above 0, up to ${formatNumber(most)}.`);
    }
    case "text":
    case "long-text":
      return text.length <= LONGEST[type]
        ? text
        : fail(`Use at most ${formatNumber(LONGEST[type])} characters.`);
    default:
      return choicesOf(field, setting.structures).some(({ value }) => value === text)
        ? text
        : fail("Choose one from the list.");
  }
}

/** The amount spread: as given, or the loads times their size. Given both ways, they must agree within a load. */
export function amountSpread(
  given: Partial<Record<"amount" | "loads" | "loadSize", number | undefined>>,
): number {
  const { amount, loads, loadSize } = given;
  if (loads === undefined || loadSize === undefined)
    return amount ?? fail("Enter the amount in all, or the number of loads and their size.", "amount");
  const product = Number((loads * loadSize).toPrecision(12));
  if (amount !== undefined && Math.abs(amount - product) > loadSize) {
    const sum = `${formatNumber(loads)} loads of ${formatNumber(loadSize)} come to ${formatNumber(product)}`;
    fail(`${sum}, not ${formatNumber(amount)}. Correct one of them.`, "amount");
  }
  return amount ?? product;
}

/** The checks that take more than one answer. */
function settle(entry: Recorded): Recorded {
  if (entry.kind === "spreading") return { ...entry, amount: amountSpread(entry) };
  if (entry.kind === "inspection") {
    if (entry.faulty && !entry.note) fail("Say what problem was found.", "note");
    if (entry.level !== undefined && !entry.structureId)
      fail("Only liquid storage has a level.", "level.feet");
  }
  if (entry.kind === "structure") {
    const { until, date, markLevel = Infinity, operatingLevel = 0 } = entry;
    if (until && until < date) fail("That is before its first day.", "until");
    if (markLevel <= operatingLevel)
      fail("The 180-day mark lies deeper than the maximum operating level.", "markLevel.feet");
  }
  return entry;
}

function attempt<Result>(
  problems: TypedEntries["problems"],
  field: string,
  read: () => Result,
): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push({ field: error.field ?? field, message: error.message });
    return undefined;
  }
}

/** An inspection that found a problem also opens that problem. */
function withProblem(key: string, entry: Recorded, { structures }: Setting): TypedEntries["entries"] {
  if (entry.kind !== "inspection" || !entry.faulty) return { [key]: entry };
  const { date, duty, note: found = "" } = entry;
  const about =
    structures.find(({ structureId }) => structureId === entry.structureId)?.name ?? DUTIES[duty].label;
  return { [key]: entry, [`${key}.problem`]: { kind: "problem", date, about, found } };
}

/** One record's form. Its entry has the key `entry`. `known` are the facts that the form does not ask for. */
export function readRecord(
  kind: EntryKind,
  typed: Typed,
  setting: Setting,
  known: object = {},
): TypedEntries {
  const problems: TypedEntries["problems"] = [];
  const answers = fieldsOf(kind).map(([name, field]) => [
    name,
    attempt(problems, name, () => readField(typed, name, field, setting)),
  ]);
  if (problems.length > 0) return { entries: {}, problems };
  const { subject, ...facts } = Object.fromEntries(answers) as Record<string, unknown>;
  const [duty, structureId] = typeof subject === "string" ? subject.split(/\.(.*)/s) : [];
  const read = { kind, ...known, ...facts, ...(duty && { duty, structureId }) } as Recorded;
  const entry = attempt(problems, "", () => settle(read));
  return { entries: entry ? withProblem("entry", entry, setting) : {}, problems };
}

/** Today's inspections. One is recorded only if its box is checked or, for a structure, its level is given. */
export function readRound(typed: Typed, setting: Setting): TypedEntries {
  const read: TypedEntries = { entries: {}, problems: [] };
  const subjects = subjectsOf(setting.structures);
  for (const { key, duty, structure } of subjects) {
    const found = `${key}.found`;
    const note = attempt(read.problems, found, () =>
      readField(typed, found, { type: "long-text", label: "" }, setting),
    );
    const begun = Boolean(note ?? typed[`${key}.photo`]);
    const field: LogField = {
      type: "level",
      label: "",
      ask: begun ? `Enter the level of ${structure?.name}.` : undefined,
    };
    const level =
      structure && attempt(read.problems, "", () => readField(typed, `${key}.level`, field, setting));
    if (structure ? level === undefined : !typed[`${key}.checked`] && !begun) continue;
    const facts = { duty, structureId: structure?.structureId, level, note, faulty: note ? true : undefined };
    Object.assign(
      read.entries,
      withProblem(key, { kind: "inspection", date: setting.today, ...facts } as Recorded, setting),
    );
  }
  const isStray = ([name, value]: [string, string | undefined]): boolean =>
    Boolean(value) && name.startsWith("storage.") && !subjects.some(({ key }) => name.startsWith(`${key}.`));
  if (Object.entries(typed).some(isStray))
    read.problems.push({ message: "One of these structures is no longer on the farm's list." });
  if (Object.keys(read.entries).length + read.problems.length === 0)
    read.problems.push({ message: "Check the box or enter the level for each thing that you inspected." });
  return read;
}

/** The records that anyone who keeps the log may add, apart from a round and a repair. */
export const OTHER_RECORDS = [
  "overflow",
  "problem",
  "spreading",
  "transfer",
  "emptying",
  "carcasses",
  "inspection",
] as const;

/** Any form of the Today page, by its `intent`. */
export function readTodayForm(typed: Typed, setting: Setting): TypedEntries {
  if (typed.intent === "round") return readRound(typed, setting);
  if (typed.intent === "repair")
    return readRecord("repair", typed, setting, { problemId: typed.problemId ?? "" });
  const kind = OTHER_RECORDS.find((each) => each === typed.intent);
  return kind
    ? readRecord(kind, typed, setting)
    : { entries: {}, problems: [{ message: "The log has no such record." }] };
}

/** The answers from which `readRecord` gives the same entry again. */
export function typedOf(entry: Recorded): Typed {
  const facts: Partial<Record<string, string | number | boolean>> = {
    ...entry,
    subject: entry.kind === "inspection" ? subjectKey(entry) : undefined,
  };
  const typed: Typed = {};
  for (const [name, { type }] of fieldsOf(entry.kind)) {
    const value = facts[name];
    if (value === undefined || value === false) continue;
    if (type !== "level") typed[name] = value === true ? "yes" : String(value);
    else {
      const size = Math.abs(Number(value));
      typed[`${name}.feet`] = String(Math.floor(size / 12));
      typed[`${name}.inches`] = String(Number((size % 12).toFixed(2)));
      if (Number(value) < 0) typed[`${name}.above`] = "yes";
    }
  }
  return typed;
}
