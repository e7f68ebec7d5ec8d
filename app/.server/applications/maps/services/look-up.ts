import { InputError } from "#lib/core";
import { isWithin, WISCONSIN, type Position } from "#lib/geometry";
import { spendAllowance, textOf, type Portal } from "#server/platform";
import { findAddress, suggestPlace, type AddressMatch, type PlaceSuggestions } from "./places.ts";

const LOOK_UPS = { name: "map look-ups", max: 60, minutes: 5 };

export interface LookUp extends PlaceSuggestions {
  matches: AddressMatch[];
}

/** Answers the map page's question about an `address`, or about a `latitude` and `longitude`. */
export async function lookUpPlace(portal: Portal, personId: string, query: URLSearchParams): Promise<LookUp> {
  const nothing: LookUp = { values: {}, faults: [], sample: false, matches: [] };
  const pin: Position = [Number(query.get("longitude")), Number(query.get("latitude"))];
  const address = textOf(query, "address").slice(0, 100);
  try {
    spendAllowance(portal, LOOK_UPS, personId);
    if (!address)
      return isWithin(WISCONSIN, pin) ? { ...nothing, ...(await suggestPlace(portal, pin)) } : nothing;
    const { value: matches, sample } = await findAddress(portal, address);
    return { ...nothing, matches, sample };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...nothing, faults: [error.message] };
  }
}
