import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { InputPlace } from "#lib/core";
import { scanPermitsFile, type PermitsFile, type PermitsFileRow } from "#lib/permits";
import type { Decisions } from "#lib/tables";

/** Few enough facilities to look up or write in a few milliseconds. */
const BATCH = 25;

/** An error would lose its row and column on the way from another process, so problems are plain data. */
export type PlainProblem = InputPlace & { message: string };

/** Compressed JSON. The second part only carries the type. */
export type Packed<Value> = Uint8Array & { value?: Value };

export const pack = <Value>(value: Value): Packed<Value> =>
  new Uint8Array(deflateRawSync(JSON.stringify(value), { level: 1 }));

export const unpack = <Value>(packed: Packed<Value>): Value =>
  JSON.parse(inflateRawSync(packed).toString()) as Value;

/** A file once it is read. Its rows are compressed, so that the server holds only a few megabytes of them. */
export interface PermitsList extends Omit<PermitsFile, "permits" | "problems"> {
  /** Each holds the rows of a few facilities. */
  batches: Packed<PermitsFileRow[][]>[];
  problems: PlainProblem[];
}

export const plainProblem = ({ row, field, message }: PlainProblem): PlainProblem => ({
  row,
  field,
  message,
});

/** `scan` gives each permit to `keep`, with those of one facility together. */
function packEach(
  scan: (keep: (permit: PermitsFileRow) => void) => Omit<PermitsFile, "permits">,
): PermitsList {
  const batches: PermitsList["batches"] = [];
  const facilities: PermitsFileRow[][] = [];
  const { problems, ...rest } = scan((permit) => {
    const last = facilities.at(-1);
    if (last?.[0]?.facility === permit.facility) return void last.push(permit);
    if (facilities.length === BATCH) batches.push(pack(facilities.splice(0)));
    facilities.push([permit]);
  });
  return { ...rest, batches: [...batches, pack(facilities)], problems: problems.map(plainProblem) };
}

export const packPermits = ({ permits, ...rest }: PermitsFile): PermitsList =>
  packEach((keep) => {
    permits.forEach(keep);
    return rest;
  });

export const readPermits = ({
  bytes,
  decisions = {},
}: {
  bytes: Uint8Array;
  decisions?: Decisions;
}): PermitsList => packEach((keep) => scanPermitsFile(bytes, decisions, keep));
