import { useMemo, useRef, useState, type ReactNode } from "react";
import type { SubmittedMap } from "#server/filings";
import { describeSize, fromWkt, pointAt } from "#lib/geometry";
import { Alert, List, Tag } from "#ui";
import { drawingOf, type Item } from "./drawing.ts";
import { ItemList } from "./item-list.tsx";
import { Legend } from "./legend.tsx";
import { MapFrame, type MapHandle } from "./map-frame.tsx";
import { photoIn, type Scene } from "./scene.ts";

/** A site's map for those who may not change it. With `changes`, it marks what differs from the submission before. */
export function ReadOnlyMap({
  map,
  changes,
  children,
}: Pick<SubmittedMap, "map"> & Partial<SubmittedMap> & { children?: ReactNode }): ReactNode {
  const handle = useRef<MapHandle>(undefined);
  const [selected, setSelected] = useState<string>();
  const drawing = useMemo(() => drawingOf(map.values, map), [map]);
  const { items, shapes, pin, origin, located } = drawing;
  const scene = useMemo(
    (): Scene => ({
      ...drawing,
      selected,
      changes: changes && {
        keys: changes.map(({ key }) => key),
        before: changes.flatMap(({ before }) => fromWkt(before) ?? []),
      },
      imagery: drawing.located && map.imageryCredit !== undefined,
      counties: [],
      photo: photoIn(map, drawing.backdrop),
    }),
    [drawing, selected, changes, map],
  );
  const placed = items.filter(({ shape }) => shape);
  const removed = changes?.filter(({ key }) => !placed.some((item) => item.key === key)) ?? [];
  const whole = [...shapes, ...(scene.changes?.before ?? [])];

  function tag({ key }: Item): ReactNode {
    const change = changes?.find((each) => each.key === key);
    const before = change && fromWkt(change.before);
    if (!change) return null;
    return (
      <>
        <Tag tone="info">{before ? "Redrawn" : "New"}</Tag>
        {before && before.kind !== "point" && (
          <div className="small muted">Before: {describeSize(before)}</div>
        )}
      </>
    );
  }

  function show({ key, shape }: Item): void {
    setSelected(key);
    handle.current?.fit(shape ? [shape] : whole);
    handle.current?.focus();
  }

  if (whole.length === 0 && !pin) return <p>Nothing is drawn for this site.</p>;
  return (
    <div className="map-page">
      <MapFrame
        scene={scene}
        label={`Map of ${map.site.name}`}
        credit={map.imageryCredit}
        whole={whole.length > 0 ? whole : [pointAt(origin)]}
        handle={handle}
        onTap={(_, key) => setSelected(key)}
      >
        <Legend items={items} changes={changes && changes.length > 0} />
      </MapFrame>
      <div className="map-page__side">
        <p className="small muted">
          The applicant traced this map. It is not a survey.
          {!located && " It was drawn on a measured grid, so its sizes are given but not its place."}
        </p>
        {changes?.length === 0 && (
          <Alert tone="info">No shape has changed since the submission before.</Alert>
        )}
        <ItemList title="On the map" items={placed} verb="Show" onChoose={show} tag={tag} />
        {removed.length > 0 && (
          <section>
            <h2>Taken off the map</h2>
            <List items={removed.map(({ name }) => name)} />
          </section>
        )}
        <ItemList
          title="Not placed"
          items={items.filter(({ key, shape }) => !shape && !removed.some((each) => each.key === key))}
        />
        {children}
      </div>
    </div>
  );
}
