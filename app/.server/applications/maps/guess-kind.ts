import type { MapKind } from "./map-values.ts";
import type { ShapeRow } from "./read-shapes.ts";

/** The first that fits a name wins, so "Manure pipe to pit" is a pipe and "Feed pad" is no stacking pad. */
const WORDS: [RegExp, kind: string][] = [
  [/\b(pipe(line)?|transfer|flume)s?\b/i, "facilities/transfer"],
  [/\bmonitor/i, "facilities/monitoring"],
  [/\bwells?\b/i, "facilities/well"],
  [/\b(feed|silage|bunker|silo|commodity)s?\b(?! ?lot)/i, "facilities/feed-storage"],
  [/\b(lagoon|pond)s?\b/i, "structures/earthen-lagoon"],
  [/\bpits?\b/i, "structures/concrete-pit"],
  [/\b(manure|slurry) tank\b/i, "structures/above-ground-tank"],
  [/\bstack/i, "structures/stacking-pad"],
  [/\bcompost/i, "facilities/composting"],
  [/\b(digester|separator)\b/i, "facilities/treatment"],
  [/\b(feed|dry)?lots?\b/i, "lots/outside-lot"],
  [/\b(barn|free ?stall|parlor|hutch(es)?)s?\b/i, "facilities/housing"],
];

/** From the kind that our own export names, or else from the shape's name. The person checks it in the preview. */
export function guessKind({ name, properties }: ShapeRow, kinds: MapKind[]): string | undefined {
  const stated = kinds.find(({ key }) => key.split("/")[1] === properties.type);
  return stated?.key ?? WORDS.find(([words]) => words.test(name.replaceAll("_", " ")))?.[1];
}

export function guessStage({ name, properties: { stage = "", status = "" } }: ShapeRow): string {
  if (stage === "modified" || stage === "existing") return stage;
  return /\b(proposed|planned|future)\b/i.test(`${stage} ${status} ${name}`) ? "proposed" : "existing";
}
