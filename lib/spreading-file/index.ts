import { formatNumber, InputError } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import { amountSpread, checkEntryDate, SOILS, WASTES, type Recorded, type Waste } from "#lib/log";
import {
  headerKey,
  Ledger,
  listSetAside,
  quoted,
  readTable,
  type Accounting,
  type Decisions,
  type TableRow,
  type TableSpec,
} from "#lib/tables";

export const MOST_SPREADING_ROWS = 5000;

const COLUMNS = {
  date: ["application date", "date applied", "date spread", "spread date", "date hauled", "haul date"],
  field: ["field id", "field name", "field number", "field no"],
  acres: ["acres applied", "acres covered", "acres spread", "ac"],
  gallons: ["total gallons", "gallons applied", "gallons hauled", "gallons spread", "total gal", "gal"],
  tons: ["total tons", "tons applied", "tons hauled", "tons spread"],
  amount: ["total amount", "amount applied", "total applied", "total volume", "quantity"],
  unit: ["units"],
  loads: ["number of loads", "no of loads", "total loads", "load count"],
  load_size: [
    "spreader volume",
    "spreader size",
    "spreader capacity",
    "tank size",
    "gallons per load",
    "gal/load",
    "tons per load",
    "tons/load",
  ],
  waste: ["kind of waste", "waste type", "manure type", "type", "material"],
  source: ["manure source", "pit", "storage"],
  soil: ["soil condition", "soil conditions"],
  weather: ["weather conditions"],
  method: ["application method"],
  total_nitrogen_lb: ["total n lb", "total n lbs", "total lbs n"],
  total_phosphorus_lb: ["total p lb", "total p lbs", "total lbs p"],
  notes: ["note", "comments", "comment"],
};
type Column = keyof typeof COLUMNS;
type Row = TableRow<Column>;

/** A rate, or a figure in thousands, is not the amount. */
const NOT_A_TOTAL = /\bac|rate|\bper\b|\/|000|thousand|million/i;
const UNITS = { gallons: / ?\b(us )?gal(lon)?s?\b\.?|(?<=\d)gal$/i, tons: / ?\btons?\b/i };
type Unit = keyof typeof UNITS;

const SPEC: TableSpec<Column> = {
  columns: COLUMNS,
  required: ["date", "field", "acres"],
  key: ["date", "field"],
  labels: ["source", "weather", "method", "notes"],
  otherMeanings: { gallons: NOT_A_TOTAL, tons: NOT_A_TOTAL, amount: NOT_A_TOTAL },
  isHarmless: (_id, word) => /^(gal|gallons|tons?|ac|total)$/.test(word),
};

const WASTE_WORDS: Record<Waste, RegExp> = {
  liquid: /^(liquid|slurry)/i,
  solid: /^(solid|litter|poultry litter|bedded pack|pen pack|compost)/i,
  wastewater: /^(process )?(waste ?water|leachate)/i,
};

function refuse(row: Row, column: Column, message: string): never {
  throw row.error(column, message);
}

/** Runs a check that knows nothing of rows, and places its error. */
function at<Value>(row: Row, column: Column, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? row.error(column, error.message) : error;
  }
}

function figure(row: Row, column: Column, unit?: RegExp): number | undefined {
  const value = row.numeric(column, { unit });
  if (value !== undefined && (value < 0 || value > 1e9)) refuse(row, column, "That number is out of range.");
  return value || undefined;
}

function words(row: Row, column: Column): string | undefined {
  if (row.isBlank(column)) return undefined;
  const text = row.text(column).replace(/\s+/g, " ");
  return text.length <= 2000 ? text : refuse(row, column, "Use at most 2,000 characters.");
}

/** The unit that a row's cells and their headings name. They must agree. */
function unitOf(row: Row, headingOf: (column: Column) => string): Unit | undefined {
  const filled = (["gallons", "tons", "amount", "load_size", "unit"] as const).filter(
    (column) => !row.isBlank(column) && row.text(column) !== "0",
  );
  if (filled.every((column) => column === "unit")) refuse(row, "amount", "Enter the amount that was spread.");
  const said = filled
    .map((column) => `${headingOf(column).replaceAll("_", " ")} ${row.text(column)}`)
    .join(" ");
  const units = (["gallons", "tons"] as const).filter((unit) => UNITS[unit].test(said));
  if (units.length > 1)
    refuse(row, "tons", "This row has both gallons and tons. Give each a row of its own.");
  if (!row.isBlank("unit") && !units.some((unit) => row.text("unit").replace(UNITS[unit], "") === ""))
    refuse(row, "unit", `${quoted(row.text("unit"))} is neither gallons nor tons.`);
  return units[0];
}

function wasteOf(row: Row, unit: Unit | undefined, ledger: Ledger): Waste | undefined {
  const word = words(row, "waste");
  const wastes = Object.keys(WASTES) as Waste[];
  const named = wastes.find((each) => WASTE_WORDS[each].test(word ?? ""));
  if (named && unit && WASTES[named].unit !== unit)
    refuse(
      row,
      "waste",
      `${WASTES[named].label} is logged in ${WASTES[named].unit}, but this row is in ${unit}.`,
    );
  if (named || unit) return named ?? (unit === "tons" ? "solid" : "liquid");
  return ledger.ask({
    id: `waste-${headerKey(word ?? "")}`,
    text: word ? `What kind of waste is ${quoted(word)}?` : "The file gives no unit. What was spread?",
    row: row.number,
    options: wastes.map((value) => ({ value, label: `${WASTES[value].label}, in ${WASTES[value].unit}` })),
  }) as Waste | undefined;
}

function readRow(row: Row, waste: Waste, today: IsoDate): Recorded<"spreading"> {
  const unit = UNITS[WASTES[waste].unit];
  const date = row.date("date") ?? refuse(row, "date", "Enter the date.");
  const [loads, loadSize] = [figure(row, "loads"), figure(row, "load_size", unit)];
  const [amount, other = amount] = [WASTES[waste].unit, "amount" as const].flatMap(
    (column) => figure(row, column, unit) ?? [],
  );
  if (amount !== other) refuse(row, "amount", "This row gives two different amounts.");
  const soil = SOILS.find((each) => headerKey(each) === headerKey(row.text("soil")));
  const otherSoil = !soil && words(row, "soil");
  return {
    kind: "spreading",
    date: at(row, "date", () => checkEntryDate(date, today)),
    field: words(row, "field") ?? refuse(row, "field", "Enter the field."),
    acres: figure(row, "acres", / ?ac(res?)?\.?$/i) ?? refuse(row, "acres", "Enter the acres covered."),
    waste,
    amount: at(row, "amount", () => amountSpread({ amount, loads, loadSize })),
    loads,
    loadSize,
    source: words(row, "source"),
    soil,
    weather: words(row, "weather"),
    method: words(row, "method"),
    nitrogen: figure(row, "total_nitrogen_lb"),
    phosphorus: figure(row, "total_phosphorus_lb"),
    note: [otherSoil && `Soil: ${otherSoil}.`, words(row, "notes")].filter(Boolean).join(" ") || undefined,
  };
}

export interface SpreadingFile {
  entries: Recorded<"spreading">[];
  /** Each names its row and column. */
  problems: string[];
  accounting: Accounting;
}

/** Reads a hauler's spreadsheet, and reports every bad row. @throws InputError when it is no such table at all. */
export function readSpreadingFile(file: {
  bytes: Uint8Array;
  decisions?: Decisions;
  today: IsoDate;
}): SpreadingFile {
  const ledger = new Ledger(file.decisions);
  const table = readTable(file.bytes, SPEC, ledger);
  const { rows, columns, headers } = table;
  if (rows.length === 0) throw new InputError("The file has headings but no rows.");
  if (rows.length > MOST_SPREADING_ROWS)
    throw new InputError(
      `The file has more than ${formatNumber(MOST_SPREADING_ROWS)} rows. Split it by year.`,
    );
  if (!(["gallons", "tons", "amount", "load_size"] as const).some((column) => column in columns)) {
    const message =
      'No column holds the amount. Head one "gallons" or "tons", or give "loads" and "load size".';
    throw new InputError(message, { row: table.headerRow });
  }
  listSetAside(table, ledger);

  const read: Omit<SpreadingFile, "accounting"> = { entries: [], problems: [] };
  for (const row of rows) {
    try {
      const unit = unitOf(row, (column) => headers[columns[column] ?? -1] ?? "");
      const waste = wasteOf(row, unit, ledger);
      if (waste) read.entries.push(readRow(row, waste, file.today));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      read.problems.push(error.describe());
    }
  }
  return { ...read, accounting: ledger.result() };
}
