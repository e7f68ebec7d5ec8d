import { randomInt } from "node:crypto";
import { sha256Of } from "#server/platform";

/** Without the letters that are taken for digits. 24 of these carry 120 bits, enough for a plain hash. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

const several = <Item>(length: number, make: () => Item): Item[] => Array.from({ length }, make);

export function newRecoveryCodes(): string[] {
  const group = (): string => several(6, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return several(10, () => several(4, group).join("-"));
}

/** Forgives the slips of copying a code from paper. */
export function hashRecoveryCode(typed: string): string {
  return sha256Of(typed.toLowerCase().replace(/[\s-]/g, "").replace(/o/g, "0").replace(/[il]/g, "1"));
}
