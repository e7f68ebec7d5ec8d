import { useMemo, useRef, useState, type RefObject } from "react";
import type { MapView } from "#server/applications/maps";
import { formatNumber } from "#lib/core";
import {
  cornerCount,
  crossesItself,
  describeSize,
  feetBetween,
  isWithin,
  MOST_CORNERS,
  toWkt,
  WISCONSIN,
  type Backdrop,
  type Position,
  type Shape,
} from "#lib/geometry";
import { drawingOf, movedWhole, shapeReader, withPin, type Drawing, type Values } from "./drawing.ts";
import type { MapHandle } from "./map-frame.tsx";
import { FORMS, keptSquare, sketched, type Form } from "./sketch.ts";
import { useEdits, type Edits } from "./use-edits.ts";

/** What a mark on the map is for at the moment. `adds` holds a new entry's other answers. */
export type Task =
  | { is: "browse"; selected?: string | undefined }
  | { is: "draw"; key: string; name: string; adds?: Values; form: Form; points: Position[] }
  | { is: "pin" }
  | { is: "scale"; backdrop: Backdrop; points: Position[] }
  | { is: "align"; withShapes: boolean };

export interface Editor extends Edits {
  map: MapView;
  drawing: Drawing;
  handle: RefObject<MapHandle | undefined>;
  task: Task;
  /** What just happened, or why it did not. */
  news: string;
  start: (task: Task, news?: string) => void;
  mark: (position: Position, key?: string) => void;
  unmark: (() => void) | undefined;
  /** Given once a line or an outline has enough points. */
  finish: (() => void) | undefined;
  /** Gives the shape to what is being drawn, or else to what is selected. */
  place: (shape: Shape | undefined) => void;
  dragged: (shape: Shape | undefined) => void;
  placePin: (position: Position) => void;
}

/** From farther away than this, a mark cannot be placed within a farmyard. */
const FARTHEST_FEET_PER_PIXEL = 20;
const FARTHEST_FROM_SITE_FEET = 25 * 5280;

function faultOf(shape: Shape, { origin }: Drawing): string | undefined {
  if (cornerCount(shape) > MOST_CORNERS)
    return `A shape can have at most ${formatNumber(MOST_CORNERS)} corners.`;
  if (shape.paths.flat().some((corner) => !(feetBetween(origin, corner) < FARTHEST_FROM_SITE_FEET)))
    return "That is more than 25 miles from the site. Choose “All” to come back to it.";
  return crossesItself(shape) ? "That outline crosses itself, so it has no true area. Try again." : undefined;
}

export function useEditor(map: MapView): Editor {
  const edits = useEdits(map.values);
  const [readShape] = useState(shapeReader);
  const drawing = useMemo(() => drawingOf(edits.values, map, readShape), [edits.values, map, readShape]);
  const isBlank = !drawing.located && drawing.shapes.length === 0 && !drawing.backdrop;
  const [task, setTask] = useState<Task>(
    isBlank && map.imageryCredit !== undefined ? { is: "pin" } : { is: "browse" },
  );
  const [news, setNews] = useState("");
  const handle = useRef<MapHandle>(undefined);
  const points = "points" in task ? task.points : [];

  function start(next: Task, said = ""): void {
    setTask(next);
    setNews(said);
    // A site with no pin is looked for in Wisconsin, but drawn on a grid that is nowhere.
    if (!drawing.located && map.imageryCredit !== undefined && (next.is === "pin") !== (task.is === "pin")) {
      if (next.is === "pin") handle.current?.fit([]);
      else handle.current?.goTo(drawing.origin, 1.5);
    }
    if (next.is !== "browse" && next.is !== task.is) handle.current?.focus();
  }

  function place(shape: Shape | undefined): void {
    const key = task.is === "draw" ? task.key : task.is === "browse" && task.selected;
    if (!key) return;
    // The button that was pressed is about to go.
    handle.current?.focus();
    const fault = shape ? faultOf(shape, drawing) : "Those points make no shape. Mark them farther apart.";
    // A new task also redraws the map, which puts a dragged shape back.
    if (!shape || fault) return start({ ...task }, fault);
    edits.change({ ...(task.is === "draw" && task.adds), [`${key}/geometry`]: toWkt(shape) });
    const name = task.is === "draw" ? task.name : drawing.items.find((item) => item.key === key)?.name;
    start(
      { is: "browse", selected: key },
      `${name} is on the map${shape.kind === "point" ? "" : `: ${describeSize(shape)}`}.`,
    );
  }

  function dragged(shape: Shape | undefined): void {
    const before = drawing.items.find(({ key }) => task.is === "browse" && key === task.selected)?.shape;
    place(before && shape && keptSquare(before, shape));
  }

  function placePin(position: Position): void {
    if (!isWithin(WISCONSIN, position))
      return setNews("That place is outside Wisconsin, so the pin was not moved.");
    edits.change(withPin(drawing, position));
    setTask({ is: "browse" });
    setNews(`The pin is at ${position[1].toFixed(5)}, ${position[0].toFixed(5)}.`);
    handle.current?.goTo(position);
    handle.current?.focus();
  }

  function markCorner({ form }: Extract<Task, { is: "draw" }>, position: Position): Position[] | undefined {
    const isAgain = [points[0], points.at(-1)].some((point) => point && feetBetween(point, position) < 0.05);
    const needed = FORMS[form].points;
    if (isAgain && !needed && sketched(form, points)) return void place(sketched(form, points));
    if (isAgain) return undefined;
    return points.length + 1 === needed
      ? void place(sketched(form, [...points, position]))
      : [...points, position];
  }

  function mark(position: Position, key?: string): void {
    const { feetPerPixel = 0 } = handle.current?.viewpoint() ?? {};
    if (task.is === "browse") return start({ is: "browse", selected: key });
    if (feetPerPixel > FARTHEST_FEET_PER_PIXEL) {
      handle.current?.goTo(position, feetPerPixel / 6);
      return setNews("The map has moved closer. Mark the place again.");
    }
    if (task.is === "pin") return placePin(position);
    if (task.is === "scale")
      return start({ ...task, points: points.length < 2 ? [...points, position] : [position] });
    if (task.is === "draw") {
      const next = markCorner(task, position);
      return next && start({ ...task, points: next });
    }
    edits.change(movedWhole(task.withShapes ? drawing : { ...drawing, items: [] }, position, drawing.origin));
    handle.current?.goTo(drawing.origin);
    start({ is: "browse" }, "The photo is lined up with the pin.");
  }

  const open = task.is === "draw" && !FORMS[task.form].points ? sketched(task.form, points) : undefined;
  const travel = (step: (() => void) | undefined, said: string): (() => void) | undefined =>
    step &&
    (() => {
      step();
      start(task.is === "browse" ? task : { is: "browse" }, said);
    });
  return {
    ...edits,
    undo: travel(edits.undo, "The last change is undone."),
    redo: travel(edits.redo, "The change is made again."),
    map,
    drawing,
    handle,
    task,
    news,
    start,
    mark,
    unmark:
      "points" in task && points.length > 0
        ? () => start({ ...task, points: points.slice(0, -1) })
        : undefined,
    finish: open && (() => place(open)),
    place,
    dragged,
    placePin,
  };
}
