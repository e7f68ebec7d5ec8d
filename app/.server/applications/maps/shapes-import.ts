import { href, redirect } from "react-router";
import { z } from "zod";
import { GEOMETRY, PRODUCTION_AREA, shapesOf, type FilledForm } from "#forms";
import type { Option, Values } from "#forms/engine";
import type { Person } from "#lib/access";
import { nameKey } from "#lib/animal-units";
import { formatNumber, InputError, plural } from "#lib/core";
import { centerOf, type Position } from "#lib/geometry";
import { MAP_FILE_LIMITS } from "#lib/map-files";
import { field, offThread, textOf, type Import, type Portal } from "#server/platform";
import { editApplication } from "../drafts/edit-application.ts";
import { newEntryId } from "../drafts/go-on.ts";
import { guessKind, guessStage } from "./guess-kind.ts";
import { findMap, mapKinds, type FoundMap, type MapKind } from "./map-values.ts";
import { milesBetween, readShapes, type ShapeRow, type ShapesReading } from "./read-shapes.ts";
import { withMapChanges } from "./save-map.ts";
import { countyAt } from "./services/index.ts";

const read = offThread(readShapes, { name: "read-shapes", beside: import.meta.url });

export const MAP_FILE_HINT = `KML, KMZ, GeoJSON or a zipped shapefile, of up to ${MAP_FILE_LIMITS.bytes / 1_000_000} MB, ${formatNumber(MAP_FILE_LIMITS.shapes)} shapes and ${formatNumber(MAP_FILE_LIMITS.corners)} corners.`;

/** A shape farther than this from the site is left out, unless the person says otherwise. */
const NEAR_MILES = 2;
const MOST_UNPLACED_OFFERED = 30;
const LEAVE_OUT = "leave-out";
const STAGES = ["existing", "modified", "proposed"];

const schema = z.object({
  intent: field.optionalText(),
  projection: field.optional(field.number("Enter an EPSG code, such as 3071.", 999_999)),
  otherProjection: field.optional(field.number("Enter an EPSG code, such as 3071.", 999_999)),
  rest: field.optionalText(),
});

type Reading = ShapesReading & { projection: number | undefined; sent: FormData };

export interface ShapesPreview {
  leftOut: { text: string; where: string; why: string }[];
  notes: string[];
  projection: number | undefined;
  question: { text: string; choices: Option[] } | undefined;
  kinds: MapKind[];
  /** `listed` are the entries that it may be. `use` is one of them, a kind, "leave-out", or empty if unknown. */
  rows: { place: number; name: string; about: string; listed: Option[]; use: string; stage: string }[];
}

function placeOf({ site }: FoundMap): Position | undefined {
  const shapes = shapesOf(site);
  return site.pin ?? (site.located ? centerOf(shapes) : undefined);
}

const describeMiles = (miles: number): string => `${formatNumber(Math.round(miles))} miles from this site`;

function rowsOf({ rows }: Reading, map: FoundMap): ShapesPreview["rows"] {
  const { id, features, productionArea } = map.site;
  const entries = [
    { value: `listed/sites/${id}`, name: PRODUCTION_AREA, shape: productionArea },
    ...features.map(({ list, id, name, shape }) => ({ value: `listed/${list}/${id}`, name, shape })),
  ];
  const offered = new Set([
    entries[0],
    ...entries.filter(({ shape }) => !shape).slice(0, MOST_UNPLACED_OFFERED),
  ]);
  const [kinds, matched] = [mapKinds(map.farm), new Set<unknown>()];
  return rows.map((row) => {
    const possible = entries.slice(row.kind === "area" ? 0 : 1);
    const same = possible.find(({ name }) => nameKey(name) === nameKey(row.name));
    const isFar = row.miles > NEAR_MILES;
    // A second part of one record, such as a barn's label point, is no second barn.
    const use =
      isFar || (same && matched.has(same)) ? LEAVE_OUT : (same?.value ?? guessKind(row, kinds) ?? "");
    if (!isFar) matched.add(same);
    return {
      place: row.place,
      name: row.name,
      about: isFar ? `${row.size}, ${describeMiles(row.miles)}` : row.size,
      listed: possible
        .filter((entry) => entry === same || offered.has(entry))
        .map(({ value, name, shape }) => ({ value, label: shape ? `${name} (replace its shape)` : name })),
      use,
      stage: guessStage(row),
    };
  });
}

function previewOf(reading: Reading, map: FoundMap): ShapesPreview {
  const { question, notes, projection, leftOut } = reading;
  const site = placeOf(map);
  const choices = (question?.choices ?? [])
    .map((choice) => ({ ...choice, miles: milesBetween(site, choice.position) }))
    .sort((one, other) => one.miles - other.miles)
    .map(({ code, name, position, miles }) => {
      const county = countyAt(position)?.name;
      const where = [
        county ? `in ${county} County` : "outside Wisconsin",
        site && (miles > NEAR_MILES ? describeMiles(miles) : "at this site"),
      ];
      return {
        value: String(code),
        label: name,
        hint: `The shapes would lie ${where.filter(Boolean).join(", ")}.`,
      };
    });
  const names = new Map<string, string[]>();
  for (const { name, reason } of leftOut) names.set(reason, [...(names.get(reason) ?? []), name]);
  return {
    notes,
    projection,
    question: question && { text: question.text, choices },
    kinds: mapKinds(map.farm),
    rows: rowsOf(reading, map),
    leftOut: [...names].map(([why, all]) => ({
      why,
      text: all.slice(0, 50).join("”, “"),
      where: `${plural(all.length, "item")} in all`,
    })),
  };
}

/** The map's answers that the person's choices come to. */
function changesFor({ rows, sent }: Reading, map: FoundMap, rest: string): Values {
  const kinds = new Set(mapKinds(map.farm).map(({ key }) => key));
  const listed = new Set([
    `sites/${map.site.id}`,
    ...map.site.features.map(({ list, id }) => `${list}/${id}`),
  ]);
  const names = new Set(map.sites.flatMap(({ features }) => features.map(({ name }) => nameKey(name))));
  const changes: Values = {};

  function add({ place, name, geometry }: ShapeRow, kind: string): void {
    const [list, type = ""] = kind.split("/");
    let free = name;
    for (let count = 2; names.has(nameKey(free)); count++) free = `${name.slice(0, 190)} ${count}`;
    names.add(nameKey(free));
    const stage = STAGES.find((each) => each === textOf(sent, `stage-${place}`)) ?? "";
    const key = `${list}/${newEntryId()}`;
    for (const [answer, value] of Object.entries({ name: free, type, stage, [GEOMETRY]: geometry }))
      changes[`${key}/${answer}`] = value;
  }

  for (const row of rows) {
    const at = { field: `use-${row.place}` };
    const use = textOf(sent, at.field) || rest;
    const key = use.replace(/^listed\//, "");
    if (use === LEAVE_OUT) continue;
    if (kinds.has(use)) add(row, use);
    else if (!listed.has(key)) throw new InputError(`Say what “${row.name}” is, or leave it out.`, at);
    else if (`${key}/${GEOMETRY}` in changes)
      throw new InputError(`Another shape is already chosen for the same thing as “${row.name}”.`, at);
    else changes[`${key}/${GEOMETRY}`] = row.geometry;
  }
  return changes;
}

export function shapesImport(
  portal: Portal,
  person: Person,
  application: FilledForm & { id: string },
  site: string,
): Import<typeof schema, Reading, ShapesPreview, Response> {
  const [{ id }, map] = [application, findMap(application, site)];
  return {
    portal,
    reader: person.id,
    maxBytes: MAP_FILE_LIMITS.bytes,
    schema,
    async read({ bytes }, input, sent) {
      const projection = input.otherProjection ?? input.projection ?? undefined;
      return { ...(await read({ bytes, projection, site: placeOf(map) })), projection, sent };
    },
    preview: (reading) => previewOf(reading, map),
    confirm(reading, { intent, rest }) {
      if (intent !== "import" || reading.question) return undefined;
      editApplication(portal, person, id, (before) => {
        const latest = findMap(before, site);
        if (!latest.site.located && shapesOf(latest.site).length > 0)
          throw new InputError(
            "What you drew is only on the measured grid. Put the site's pin on the map first, so that the file's shapes can stand beside it.",
          );
        const changes = changesFor(reading, latest, rest);
        const count = Object.keys(changes).filter((name) => name.endsWith(GEOMETRY)).length;
        if (count === 0) throw new InputError("Nothing was imported, because every shape is left out.");
        const summary = `Imported ${plural(count, "shape")} to the map of ${latest.site.name}`;
        return {
          answers: withMapChanges(before.answers, latest, changes).answers,
          event: { type: "application.shapes-imported", summary },
        };
      });
      return redirect(href("/applications/:id/map/:site?", { id, site }));
    },
  };
}
