import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from "react";
import { formatNumber } from "#lib/core";
import { planeAt, type Feet, type Shape } from "#lib/geometry";
import { Alert } from "#ui";
import { gridFeet, type Scene, type Viewpoint } from "./scene.ts";
import type { MapControls, MapWatcher } from "./show-map.client.ts";

/** The map, once its script has come. */
export type MapHandle = MapControls & { focus: () => void };

interface Props extends Partial<Pick<MapWatcher, "onTap" | "onDragged" | "onMoved">> {
  scene: Scene;
  label: string;
  credit: string | undefined;
  /** What "Show all" and the first view take in. With none, the whole state. */
  whole: Shape[];
  handle: RefObject<MapHandle | undefined>;
  /** Shows the cross at the center, for marking a place exactly or by keys. */
  cross?: boolean;
  /** The keys that the frame does not use itself. */
  onKey?: (event: KeyboardEvent) => void;
  /** Right under the map. */
  children?: ReactNode;
}

const ARROWS: Record<string, Feet> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Record<string, number> = { "+": 0.5, "=": 0.5, "-": 2 };

/** The map itself. OpenLayers is large, so it is fetched only when one is shown. */
export function MapFrame(props: Props): ReactNode {
  const { scene, label, credit, whole, handle, onKey, children } = props;
  const [box, latest, helpId] = [useRef<HTMLDivElement>(null), useRef(props), useId()];
  const [map, setMap] = useState<MapControls | "failed">();
  const [viewpoint, setViewpoint] = useState<Viewpoint>();
  const [failed, setFailed] = useState({ imagery: false, photo: false });
  const controls = map === "failed" ? undefined : map;

  useEffect(() => void (latest.current = props));
  // The panel beside the map changes height with each task, so the map is brought into view only after that.
  const isCalled = useRef(false);
  useLayoutEffect(() => {
    if (isCalled.current) box.current?.scrollIntoView({ block: "nearest" });
    isCalled.current = false;
  });
  useEffect(() => {
    const target = box.current;
    if (!target) return;
    let [shown, isOpen]: [MapControls | undefined, boolean] = [undefined, true];
    const focus = (): void => {
      isCalled.current = true;
      target.focus({ preventScroll: true });
    };
    const watcher: MapWatcher = {
      onTap: (...tap) => latest.current.onTap?.(...tap),
      onDragged: (shape) => latest.current.onDragged?.(shape),
      onMoved(at) {
        setViewpoint(at);
        latest.current.onMoved?.(at);
      },
      onBackground: (which, loaded) =>
        setFailed((was) => (was[which] === !loaded ? was : { ...was, [which]: !loaded })),
    };
    import("./show-map.client.ts").then(
      ({ showMap }) => {
        if (!isOpen) return;
        shown = showMap(target, watcher);
        shown.fit(latest.current.whole);
        handle.current = { ...shown, focus };
        setMap(shown);
      },
      () => setMap("failed"),
    );
    return () => {
      isOpen = false;
      shown?.close();
    };
  }, [box, latest, handle]);
  useEffect(() => controls?.show(scene), [controls, scene]);

  function zoom(factor: number): void {
    const at = controls?.viewpoint();
    if (at) controls?.goTo(at.center, at.feetPerPixel * factor);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const [arrow, factor, at] = [ARROWS[event.key], ZOOMS[event.key], controls?.viewpoint()];
    if (!at || !isPlain || !(arrow ?? factor)) return onKey?.(event);
    event.preventDefault();
    if (!arrow) return zoom(factor ?? 1);
    // By round numbers of feet, so that a shape drawn by keys has exact sides.
    const step = gridFeet(at.feetPerPixel) / (event.shiftKey ? 1 : 10);
    const { toFeet, toPosition } = planeAt(at.feetPerPixel < 50 ? scene.origin : at.center);
    const [east, north] = toFeet(at.center);
    controls?.goTo(toPosition([east + arrow[0] * step, north + arrow[1] * step]));
  }

  const square = viewpoint && viewpoint.feetPerPixel < 50 ? gridFeet(viewpoint.feetPerPixel) : undefined;
  return (
    <div className="map with-script">
      <div className="map__frame">
        <div
          className="map__canvas"
          ref={box}
          tabIndex={0}
          role="application"
          aria-label={label}
          aria-describedby={helpId}
          onKeyDown={onKeyDown}
        />
        {props.cross && <span className="map__cross" />}
        {controls ? (
          <div className="map__tools">
            <button type="button" onClick={() => zoom(0.5)} aria-label="Zoom in">
              +
            </button>
            <button type="button" onClick={() => zoom(2)} aria-label="Zoom out">
              −
            </button>
            <button type="button" onClick={() => controls.fit(whole)} aria-label="Show all of it">
              All
            </button>
          </div>
        ) : (
          <p className="map__waiting" role="status">
            {map
              ? "The map could not be loaded. Check your signal, and load the page again."
              : "Opening the map…"}
          </p>
        )}
      </div>
      {children}
      {scene.imagery && failed.imagery && (
        <Alert tone="warning" announce>
          The aerial imagery is slow or not answering. You can still draw on the grid, and type sizes.
        </Alert>
      )}
      {scene.photo && failed.photo && (
        <Alert tone="warning" announce>
          The photo {scene.photo.name} could not be shown.
        </Alert>
      )}
      <p className="small muted" id={helpId}>
        North is up. {square && `Each square is ${formatNumber(square)} ft. `}
        {scene.imagery && credit && `Imagery: ${credit}. `}
        <span className="map__keys">
          Arrow keys move the map{square && ` ${formatNumber(square / 10)} ft, or a square with Shift`}. Plus
          and minus zoom.
          {props.onKey && " Enter marks the cross, Backspace takes a mark back, and Escape cancels."}
        </span>
      </p>
    </div>
  );
}
