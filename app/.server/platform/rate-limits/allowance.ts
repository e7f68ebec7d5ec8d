import { InputError, plural } from "#lib/core";
import type { Portal } from "../portal.ts";

/** At most `max` tries in `minutes`, for each key. `settings.rateLimitFactor` multiplies `max`. */
export interface Allowance {
  name: string;
  max: number;
  minutes: number;
}

export class TooManyTriesError extends InputError {
  constructor(readonly retryAfterSeconds: number) {
    super(
      `There have been too many tries. Wait ${plural(Math.ceil(retryAfterSeconds / 60), "minute")}, then try again.`,
    );
  }
}

interface Count {
  used: number;
  endsAt: number;
}

/** Bounds the memory that a flood of new keys can take. */
const MOST_KEYS = 200_000;

// In memory, so that a refused change cannot roll its own count back, and a flood writes nothing to disk.
const countsByPortal = new WeakMap<Portal["db"], Map<string, Map<string, Count>>>();

function countsOf(portal: Portal, allowance: Allowance): Map<string, Count> {
  const byName = countsByPortal.get(portal.db) ?? new Map<string, Map<string, Count>>();
  const counts = byName.get(allowance.name) ?? new Map<string, Count>();
  countsByPortal.set(portal.db, byName.set(allowance.name, counts));
  return counts;
}

function startCount(counts: Map<string, Count>, key: string, now: number, minutes: number): Count {
  counts.delete(key);
  // A map keeps the order of insertion, which here is the order of expiration.
  for (const [oldKey, old] of counts) {
    if (old.endsAt > now && counts.size < MOST_KEYS) break;
    counts.delete(oldKey);
  }
  const count = { used: 0, endsAt: now + minutes * 60_000 };
  counts.set(key, count);
  return count;
}

/**
 * Counts one try, or throws an `InputError` that says how long to wait. Spend before a slow check, so that
 * tries made at once all count.
 * @returns a function that gives the try back, for when only failures should count.
 */
export function spendAllowance(portal: Portal, allowance: Allowance, key: string): () => void {
  const now = portal.now().getTime();
  const counts = countsOf(portal, allowance);
  const current = counts.get(key);
  const count = current && current.endsAt > now ? current : startCount(counts, key, now, allowance.minutes);
  if (count.used >= allowance.max * portal.settings.rateLimitFactor) {
    throw new TooManyTriesError(Math.ceil((count.endsAt - now) / 1000));
  }
  count.used += 1;
  return () => void (count.used -= 1);
}
