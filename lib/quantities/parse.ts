import { InputError } from "../core/index.ts";
import { PLACE_ADVICE, spellingOf } from "./units.ts";

/** What a question asks for. */
export interface Quantity {
  /** Such as `gallons`, or a part of a location: `township`, `range`, `section`, `latitude` or `longitude`. */
  unit?: string | undefined;
  /** The question's own words may be repeated: "cows" after a count of cows, "a year" after a yearly amount. */
  label?: string | undefined;
}

// Commas count only between thousands: "1,5" may mean one and a half, and must not become 15.
const DIGITS = String.raw`(?:[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)|\d+)(?:\.\d*)?|\.\d+`;
const SHAPE = new RegExp(
  String.raw`^(?<before>[a-z]+\.?|\$)? ?(?<sign>[-+])?(?<digits>${DIGITS})` +
    String.raw`(?: (?<part>[1-9])/(?<of>[248]))? ?(?<scale>k\b|thousand|million)? ?(?<after>[^\d,.]\D*|ft3)?$`,
);
const DEGREES = /(\d+) ?° ?([0-5]?\d(?:\.\d+)?) ?'(?: ?([0-5]?\d(?:\.\d+)?) ?(?:"|''))?/;
const TO_ONE = / ?h? ?(:|to) ?1 ?v?$/;
const YEARLY = / ?(\/ ?|\bper |\ba )(yr|year)$| ?annually$/;
const ZEROS: Partial<Record<string, number>> = { k: 3, thousand: 3, million: 6 };
const FRACTIONS: Partial<Record<string, string>> = { "¼": ".25", "½": ".5", "¾": ".75" };

function tidy(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/[’′]/g, "'")
    .replace(/[”″]/g, '"')
    .replace(/ ?([¼½¾])/, (_, fraction: string) => FRACTIONS[fraction] ?? "");
}

const inDecimals = (_: string, degrees: string, minutes: string, seconds = "0"): string =>
  (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600).toFixed(6);

function checkWords(before: string, after: string, { unit, label = "" }: Quantity): void {
  const spelling = spellingOf(unit);
  const fits = (word: string, pattern = ""): boolean => new RegExp(`^(${pattern})?$`).test(word);
  const word = label.includes("a year") ? after.replace(YEARLY, "") : after;
  const animals = unit === "head" ? (label.toLowerCase().match(/[a-z]+s\b|sheep/g) ?? []) : [];
  const isAnimal = animals.some((plural) => plural === word || plural === `${word}s`);
  const wrong = !fits(before, spelling.before) ? before : !isAnimal && !fits(word, spelling.after) && word;
  if (!wrong) return;

  const shown = `“${wrong.slice(0, 30)}”`;
  const place = PLACE_ADVICE[unit ?? ""];
  const message = place
    ? `${shown} does not fit here. ${place}`
    : unit && wrong !== before
      ? `This asks for ${unit}, not ${shown}. Enter the number of ${unit === "%" ? "percent" : unit} in digits.`
      : `Leave out ${shown}, and enter the number alone in digits.`;
  throw new InputError(message, { code: "wrong-unit" });
}

/**
 * A number as people type it, such as "1,200,000 gal", "1.2 million" or "T24N". Undefined if it is no number.
 * @throws InputError that names a unit other than the one asked for. Nothing is ever converted.
 */
export function parseQuantity(typed: string, quantity: Quantity = {}): number | undefined {
  const inDegrees = quantity.unit === "latitude" || quantity.unit === "longitude";
  const text = quantity.unit === "slope" ? tidy(typed).replace(TO_ONE, "") : tidy(typed);
  const found = SHAPE.exec(inDegrees ? text.replace(DEGREES, inDecimals) : text)?.groups;
  if (!found) return undefined;
  const { sign, digits = "", part = "0", of = "1", scale = "" } = found;
  const [before = "", after = ""] = [found.before, found.after].map((word) =>
    word?.replaceAll(".", "").trim(),
  );
  checkWords(before, after, quantity);

  const size = Number(digits.replace(/[, ]/g, "")) + Number(part) / Number(of);
  // An exponent keeps "1.1 million" exact, where multiplying would not.
  const scaled = scale ? Number(`${size}e${ZEROS[scale]}`) : size;
  const west = quantity.unit === "longitude" && /w/.test(before + after);
  return Number.isNaN(scaled) ? undefined : (sign === "-" || west ? -scaled : scaled) + 0;
}
