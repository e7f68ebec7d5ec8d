/** What people write before and after a number, in lower case and without periods. */
export interface Spelling {
  before?: string;
  after?: string;
}

const GALLONS = "(us )?gal(lon)?s?";
const TONS = "t|tons?";
const AN_ACRE = "(/| per | an )ac(re)?";
const ANIMAL_UNITS = "aus?|animal units?";
const PERCENT = { after: "%|pct|per ?cent" };

const SPELLINGS: Partial<Record<string, Spelling>> = {
  gallons: { after: GALLONS },
  tons: { after: TONS },
  "gallons an acre": { after: `${GALLONS}${AN_ACRE}|gpa` },
  "tons an acre": { after: `(${TONS})${AN_ACRE}` },
  acres: { after: "a|ac|acres?" },
  head: { after: "hd|head|animals?" },
  AU: { after: ANIMAL_UNITS },
  "AU per head": { after: `(${ANIMAL_UNITS})((/| per | a )(hd|head|animal))?` },
  lb: { after: "#|lbs?|pounds?" },
  feet: { after: "'|ft|foot|feet" },
  inches: { after: `"|''|in|inch(es)?` },
  "cubic feet": { after: "cf|ft[3³]|cu(bic)? ?(ft|foot|feet)" },
  "square feet": { after: "sf|ft[2²]|sq(uare)? ?(ft|foot|feet)" },
  days: { after: "d|days?" },
  months: { after: "mos?|months?" },
  dollars: { before: "\\$", after: "\\$|usd|dollars?" },
  "%": PERCENT,
  percent: PERCENT,
  township: { before: "t|twp|town(ship)?", after: "n|north" },
  range: { before: "r|rng|range", after: "[ew]|east|west" },
  section: { before: "s|sec|sect|section" },
  latitude: { before: "n", after: "°|°? ?(n|north)|degrees" },
  longitude: { before: "w", after: "°|°? ?(w|west)|degrees" },
};

/** A unit that is not in the table is taken only as it is spelled. */
export function spellingOf(unit: string | undefined): Spelling {
  if (unit === undefined) return {};
  return SPELLINGS[unit] ?? { after: unit.toLowerCase().replace(/\W/g, "\\$&") };
}

/** These name a place, so a wrong letter beside one gets its own advice. */
export const PLACE_ADVICE: Partial<Record<string, string>> = {
  township: "Every Wisconsin township is north. Enter it like 24 or 24N.",
  range: "A range is east or west. Enter it like 23 or 23E.",
  section: "Enter the section's number, like 14.",
  latitude: "Wisconsin is north of the equator. Enter it like 44.5552.",
  longitude: "Wisconsin's longitude is west. Enter it like -87.6181.",
};
