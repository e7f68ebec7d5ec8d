import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { href } from "react-router";
import type { MapView } from "#server/applications/maps";
import { formatNumber } from "#lib/core";
import { centerOf, planeAt, pointAt, type Position } from "#lib/geometry";
import { Button, ButtonLink, ButtonRow } from "#ui";
import { AddPanel, DrawPanel, ItemPanel, startDrawing } from "./draw-panels.tsx";
import type { Item } from "./drawing.ts";
import { PinPanel, SitePlace } from "./find-farm.tsx";
import { ItemList } from "./item-list.tsx";
import { Legend } from "./legend.tsx";
import { MapFiles } from "./map-files.tsx";
import { MapFrame } from "./map-frame.tsx";
import { MapSaver } from "./map-saver.tsx";
import { PhotoPanel, ScalePanel } from "./photo-panels.tsx";
import { photoIn, type Scene } from "./scene.ts";
import { FORMS, sketched } from "./sketch.ts";
import { useEditor, type Editor, type Task } from "./use-editor.ts";

const NO_COUNTIES: MapView["counties"] = [];

/** With no imagery and no pin, there is nothing on the map to find the farm by. */
const takesMarks = ({ task, drawing, map }: Editor): boolean =>
  task.is !== "browse" && (task.is !== "pin" || drawing.located || map.imageryCredit !== undefined);

function instructionFor(task: Task): string {
  if (task.is === "draw")
    return FORMS[task.form].asks[task.points.length] ?? FORMS[task.form].asks.at(-1) ?? "";
  if (task.is === "scale")
    return (
      ["Mark the first point.", "Mark the second point."][task.points.length] ??
      "Now type the distance between them."
    );
  return task.is === "pin"
    ? "Find the farm, and mark the middle of its buildings."
    : "Mark the place on the photo where the pin belongs.";
}

function describeOffset(from: Position, to: Position): string {
  const [east = 0, north = 0] = planeAt(from).toFeet(to).map(Math.round);
  const parts = [
    east && `${formatNumber(Math.abs(east))} ft ${east > 0 ? "east" : "west"}`,
    north && `${formatNumber(Math.abs(north))} ft ${north > 0 ? "north" : "south"}`,
  ];
  return east || north ? `The cross is ${parts.filter(Boolean).join(" and ")} of the last mark.` : "";
}

/** What to do next, and the buttons for it, right under the map. */
function ActionBar({ editor, cross }: { editor: Editor; cross: Position | undefined }): ReactNode {
  const { task, news, mark, unmark, finish, start, undo, redo, handle } = editor;
  const last = task.is === "draw" ? task.points.at(-1) : undefined;
  const isMarking = takesMarks(editor);
  const button = (
    label: string,
    act: (() => void) | undefined,
    look: "primary" | "outline" = "outline",
  ): ReactNode => (
    <Button key={label} type="button" look={look} aria-disabled={!act} onClick={act}>
      {label}
    </Button>
  );
  const markCross = (): void => handle.current && mark(handle.current.viewpoint().center);
  return (
    <div className="map__bar">
      <p role="status">
        {news} {isMarking && <strong>{instructionFor(task)}</strong>}{" "}
        {last && cross && describeOffset(last, cross)}
      </p>
      <div className={task.is === "browse" ? "map__buttons map__buttons--end" : "map__buttons"}>
        {isMarking && button("Mark the cross", markCross, finish ? "outline" : "primary")}
        {finish && button("Finish", finish, "primary")}
        {task.is === "browse"
          ? [button("Undo", undo), button("Redo", redo)]
          : [unmark && button("Back", unmark), button("Cancel", () => start({ is: "browse" }))]}
      </div>
    </div>
  );
}

function useScene({ drawing, task, map }: Editor): Scene {
  return useMemo(() => {
    const isSearching = task.is === "pin" && !drawing.located;
    const points = "points" in task ? task.points : [];
    const withNext = (next: Position): ReturnType<typeof sketched> =>
      task.is === "draw"
        ? (sketched(task.form, [...points, next]) ?? sketched("line", [...points, next]))
        : sketched("line", [...points, next].slice(0, 2));
    return {
      ...drawing,
      selected: task.is === "browse" ? task.selected : undefined,
      draggable: true,
      imagery: map.imageryCredit !== undefined && (drawing.located || isSearching),
      counties: isSearching ? map.counties : NO_COUNTIES,
      photo: photoIn(map, task.is === "scale" ? task.backdrop : drawing.backdrop),
      sketch: "points" in task ? { points, withNext } : undefined,
    };
  }, [drawing, task, map]);
}

function SidePanel({ editor, id }: { editor: Editor; id: string }): ReactNode {
  const { task, drawing, map, start, handle } = editor;
  if (task.is === "draw") return <DrawPanel editor={editor} task={task} />;
  if (task.is === "pin") return <PinPanel editor={editor} />;
  if (task.is === "scale") return <ScalePanel editor={editor} task={task} />;
  if (task.is === "align") return null;
  const item = drawing.items.find(({ key }) => key === task.selected);
  if (item?.shape)
    return <ItemPanel key={item.key} editor={editor} item={item} shape={item.shape} applicationId={id} />;
  function choose({ key, shape }: Item): void {
    start({ is: "browse", selected: key });
    if (shape) handle.current?.goTo(centerOf([shape]));
    handle.current?.focus();
  }
  return (
    <>
      <SitePlace editor={editor} />
      <ItemList
        title="Not placed yet"
        items={drawing.items.filter(({ shape }) => !shape)}
        verb="Place"
        onChoose={(each) => startDrawing(editor, each)}
      />
      <AddPanel editor={editor} />
      <ItemList
        title="On the map"
        items={drawing.items.filter(({ shape }) => shape)}
        verb="Change"
        onChoose={choose}
      />
      <PhotoPanel editor={editor} applicationId={id} />
      <MapFiles params={{ id, site: map.site.id }} drawing={drawing} canImport />
    </>
  );
}

export function MapEditor({ map, id, saveUrl }: { map: MapView; id: string; saveUrl: string }): ReactNode {
  const editor = useEditor(map);
  const { drawing, task, handle, mark, dragged } = editor;
  const scene = useScene(editor);
  const [cross, setCross] = useState<Position>();
  const drawn = [
    ...drawing.shapes,
    ...(drawing.pin ? [pointAt(drawing.pin)] : []),
    ...(scene.photo && drawing.shapes.length === 0 ? [scene.photo.across] : []),
  ];
  const whole = scene.counties.length > 0 ? [] : drawn.length > 0 ? drawn : [pointAt(drawing.origin)];

  // Undoing the first pin takes the drawing back to the grid, far from where the map is looking.
  const wasLocated = useRef(drawing.located);
  useEffect(() => {
    if (wasLocated.current !== drawing.located) handle.current?.fit(whole);
    wasLocated.current = drawing.located;
  });

  function onKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    const at = takesMarks(editor) ? handle.current?.viewpoint().center : undefined;
    const keys: Record<string, (() => void) | undefined> = {
      Enter: at && (() => mark(at)),
      Backspace: editor.unmark,
      Escape: () => editor.start({ is: "browse" }),
    };
    const act = isUndo ? (event.shiftKey ? editor.redo : (editor.unmark ?? editor.undo)) : keys[event.key];
    if (act) event.preventDefault();
    act?.();
  }

  return (
    <>
      <div className="map-page">
        <MapFrame
          scene={scene}
          label={`Map of ${map.site.name}`}
          credit={map.imageryCredit}
          whole={whole}
          handle={handle}
          onTap={(position, key) => (task.is === "browse" || takesMarks(editor)) && mark(position, key)}
          onDragged={dragged}
          cross={takesMarks(editor) || scene.selected !== undefined}
          onMoved={({ center }) => setCross(center)}
          onKey={onKey}
        >
          <ActionBar editor={editor} cross={cross} />
          <Legend items={drawing.items} />
        </MapFrame>
        <div className="map-page__side">
          <p className="without-script">
            Drawing needs JavaScript. Without it, you can import a map file here, or upload your own drawings
            under Documents.
          </p>
          <SidePanel editor={editor} id={id} />
        </div>
      </div>
      <ButtonRow>
        <ButtonLink
          to={href(drawing.shapes.length > 0 ? "/applications/:id/made" : "/applications/:id/documents", {
            id,
          })}
          look="outline"
        >
          {drawing.shapes.length > 0 ? "See the drawings made from this map" : "Go on to the documents"}
        </ButtonLink>
      </ButtonRow>
      <MapSaver url={saveUrl} editor={editor} />
    </>
  );
}
