import { InputError } from "../../core/index.ts";
import { DEFAULTS, missingFrom, pitOf, readAmount, readDimensions, type Pit } from "../../manure/index.ts";
import { PIT_KINDS } from "./pit-kinds.ts";
import { QueryReader, type QueryProblem } from "./reader.ts";

export interface PitReading {
  /** Undefined until its size is given. */
  pit?: Pit;
  /** What was typed, by the id of the application's question. */
  answers?: Record<string, string>;
  problems: QueryProblem[];
}

const MOST_GALLONS = 1e10;

/** The storage in the calculator's or the planner's address: `pit.type`, `pit.length` and so on. */
export function readPit(params: URLSearchParams): PitReading {
  const reader = new QueryReader(params);
  const typed = (name: string): string => reader.text(`pit.${name}`);
  try {
    const given = readDimensions(typed);
    const gallons = readAmount(typed("gallons"), "gallons", "gallons");
    if (gallons !== undefined && !(gallons > 0 && gallons <= MOST_GALLONS))
      throw new InputError("Enter more than 0 gallons, and at most 10 billion.", { field: "gallons" });
    const chosen = Object.hasOwn(PIT_KINDS, typed("type")) ? typed("type") : undefined;
    // A pond holds the least for its dimensions, so it is the safe guess.
    const type = chosen ?? (given.diameter === undefined ? "earthen-lagoon" : "above-ground-tank");
    const slope = given.slope ?? (type === "earthen-lagoon" ? DEFAULTS.pondSlope.value : 0);
    const dimensions = missingFrom(given) ? undefined : { ...given, slope };
    if (!dimensions && gallons === undefined) return { problems: [] };
    const pit = pitOf(dimensions, gallons, type === "under-barn-pit");
    const numbers = Object.entries({ ...(dimensions && given), capacityGallons: gallons });
    const answers = Object.fromEntries(numbers.map(([id, value]) => [id, String(value ?? "")]));
    return { pit, answers: { ...answers, type: chosen ?? "" }, problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [{ field: `pit.${error.field}`, message: error.message }] };
  }
}
