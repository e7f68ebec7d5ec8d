import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { InputError } from "#lib/core";
import type { MapServices, Portal } from "#server/platform";

export type WithSettings = Pick<Portal, "settings">;

export const SERVICE_NAMES = {
  imagery: "aerial imagery service",
  tiles: "overview imagery service",
  soils: "soil survey",
  sections: "land survey service",
  geocoder: "address service",
};
export type Service = keyof typeof SERVICE_NAMES;

/** The `code` of the `InputError` that says a service is off, slow, down or answering nonsense. */
export const MAP_SERVICE_FAULT = "map-service";
/** The stand-in sends this header with every answer, so that nothing made from one can pass for real. */
export const SAMPLE_HEADER = "x-sample-data";

const LARGEST_ANSWER = 20_000_000;
const MOST_AT_ONCE = 6;
const MOST_WAITING = 200;

export interface Answer<Value> {
  value: Value;
  /** It came from the stand-in, and shows no real place. */
  sample: boolean;
}

interface Request<Value> {
  /** From the service's address in the settings. */
  url: (address: string) => string;
  /** Sent as JSON, by POST. */
  body?: object;
  /** Checks the answer, and throws if it is not what was asked for. */
  read: (bytes: Buffer) => Value | Promise<Value>;
}

type Kept = Answer<unknown> & { size: number };

function newCache(): LRUCache<string, Kept, () => Promise<Kept>> {
  return new LRUCache({
    maxSize: 64_000_000,
    sizeCalculation: ({ size }) => size + 1000,
    ttl: 7 * 24 * 60 * 60_000,
    // A full cache must not cancel a request that someone is waiting for.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
}

const states = new WeakMap<
  MapServices,
  { cache: ReturnType<typeof newCache>; turns: Partial<Record<Service, ReturnType<typeof pLimit>>> }
>();

function fail(service: Service, fault: string): never {
  throw new InputError(`The ${SERVICE_NAMES[service]} ${fault}.`, { code: MAP_SERVICE_FAULT });
}

export const isServiceFault = (error: unknown): error is InputError =>
  error instanceof InputError && error.code === MAP_SERVICE_FAULT;

async function bytesOf({ body }: Response): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > LARGEST_ANSWER) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function send(
  service: Service,
  url: string,
  request: Request<unknown>,
  signal: AbortSignal,
): Promise<Kept> {
  const post = request.body && {
    method: "POST",
    body: JSON.stringify(request.body),
    headers: { "content-type": "application/json" },
  };
  const unreachable = (): never =>
    fail(service, signal.aborted ? "is too slow to answer" : "cannot be reached");
  // A redirect is not followed, so the portal calls only the addresses in its settings.
  const response = await fetch(url, { ...post, signal, redirect: "manual" }).catch(unreachable);
  const bytes = await bytesOf(response).catch(unreachable);
  if (!response.ok) fail(service, `refused the request, with status ${response.status}`);
  if (!bytes) fail(service, "sent more than the portal takes");
  try {
    return {
      value: await request.read(bytes),
      sample: response.headers.has(SAMPLE_HEADER),
      size: bytes.length,
    };
  } catch {
    // These servers also report their own errors with status 200.
    return fail(service, "gave an answer that makes no sense");
  }
}

/** The one way out to a map service. Only an answer that passed its check is cached. @throws InputError */
export async function ask<Value>(
  { settings: { maps } }: WithSettings,
  service: Service,
  request: Request<Value>,
): Promise<Answer<Value>> {
  if (!maps) fail(service, "is turned off on this portal");
  const state = states.get(maps) ?? { cache: newCache(), turns: {} };
  states.set(maps, state);
  const inTurn = (state.turns[service] ??= pLimit(MOST_AT_ONCE));
  const url = request.url(maps[service]);
  const context = (): Promise<Kept> => {
    if (inTurn.pendingCount >= MOST_WAITING) fail(service, "is too slow to answer");
    const signal = AbortSignal.timeout(maps.timeoutSeconds * 1000);
    return inTurn(() => send(service, url, request, signal));
  };
  const { value, sample } = await state.cache.forceFetch(JSON.stringify([url, request.body]), { context });
  return { value: value as Value, sample };
}

export const withQuery = (address: string, query: Record<string, string | number>): string =>
  `${address}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString()}`;

export const jsonIn = (bytes: Buffer): unknown => JSON.parse(bytes.toString());
