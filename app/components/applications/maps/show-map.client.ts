import Collection from "ol/Collection.js";
import ScaleLine from "ol/control/ScaleLine.js";
import { focusWithTabindex } from "ol/events/condition.js";
import Feature from "ol/Feature.js";
import { MultiLineString, MultiPoint, MultiPolygon, type SimpleGeometry } from "ol/geom.js";
import { DragPan, Modify, MouseWheelZoom, PinchZoom, Translate } from "ol/interaction.js";
import VectorLayer from "ol/layer/Vector.js";
import OlMap from "ol/Map.js";
import VectorSource from "ol/source/Vector.js";
import type Style from "ol/style/Style.js";
import View from "ol/View.js";
import {
  asGeometry,
  boundsOf,
  carryOver,
  dimensionsOf,
  feetBetween,
  fromGeometry,
  fromMercator,
  fromWkt,
  mapShape,
  pointAt,
  toGeometry,
  toMercator,
  type Position,
  type Shape,
} from "#lib/geometry";
import { gridAround, imageryLayer, photoLayer, WISCONSIN_EXTENT } from "./backgrounds.client.ts";
import { county, FORMER, GRID, itemStyles, PIN, SKETCH } from "./map-styles.client.ts";
import type { Scene, Viewpoint } from "./scene.ts";

export interface MapWatcher {
  /** `key` is the item there, if any. While sketching, `position` has snapped to a corner nearby. */
  onTap: (position: Position, key: string | undefined) => void;
  /** Undefined if the drag left no shape. */
  onDragged: (shape: Shape | undefined) => void;
  onMoved: (viewpoint: Viewpoint) => void;
  onBackground: (which: "imagery" | "photo", loaded: boolean) => void;
}

export interface MapControls {
  show: (scene: Scene) => void;
  viewpoint: () => Viewpoint;
  goTo: (center: Position, feetPerPixel?: number) => void;
  /** With no shapes, the whole state. */
  fit: (shapes: Shape[]) => void;
  close: () => void;
}

const REACH_PIXELS = 12;
/** At this scale a farmstead fits on a phone. */
const FARM_FEET_PER_PIXEL = 1.5;

function geometryOf(shape: Shape): SimpleGeometry {
  if (shape.kind === "point") return new MultiPoint(shape.paths.flat().map(toMercator));
  const project = (paths: Position[][]): number[][][] => paths.map((path) => path.map(toMercator));
  const geometry = toGeometry(shape);
  if (geometry.type === "Polygon") return new MultiPolygon([project(geometry.coordinates)]);
  return geometry.type === "MultiPolygon"
    ? new MultiPolygon(geometry.coordinates.map(project))
    : new MultiLineString(project(shape.paths));
}

function shapeOf(geometry: SimpleGeometry): Shape | undefined {
  const back = (value: unknown[]): unknown[] =>
    typeof value[0] === "number" ? fromMercator(value as number[]) : (value as unknown[][]).map(back);
  const read = asGeometry(geometry.getType(), back(geometry.getCoordinates() ?? []));
  return read && fromGeometry(read);
}

function featureOf(shape: Shape, style: Style | Style[], key?: string): Feature {
  const feature = new Feature({ geometry: geometryOf(shape), key });
  feature.setStyle(style);
  return feature;
}

function refill(source: VectorSource, features: Feature[]): void {
  const wanted = new Set(features);
  source.removeFeatures(source.getFeatures().filter((feature) => !wanted.has(feature)));
  source.addFeatures(features.filter((feature) => !source.hasFeature(feature)));
}

const feetPerUnit = (center: number[]): number =>
  feetBetween(fromMercator(center), fromMercator([(center[0] ?? 0) + 100, center[1] ?? 0])) / 100;

export function showMap(target: HTMLElement, watcher: MapWatcher): MapControls {
  const [grid, counties, shapes, sketch] = [
    new VectorSource(),
    new VectorSource(),
    new VectorSource(),
    new VectorSource(),
  ];
  const imagery = imageryLayer((loaded) => watcher.onBackground("imagery", loaded));
  const photo = photoLayer(() => watcher.onBackground("photo", false));
  const shapesLayer = new VectorLayer({ source: shapes, declutter: true });
  const [dragged, reshaped] = [new Collection<Feature>(), new Collection<Feature>()];
  const translate = new Translate({ features: dragged, hitTolerance: 4 });
  const modify = new Modify({ features: reshaped, pixelTolerance: REACH_PIXELS, style: SKETCH });
  const view = new View({
    center: [0, 0],
    resolution: 1,
    minResolution: 0.02,
    maxResolution: 5000,
    enableRotation: false,
  });
  const map = new OlMap({
    target,
    view,
    // A finger wobbles, and a tap must not count as a drag.
    moveTolerance: 5,
    controls: [new ScaleLine({ units: "us" })],
    // The wheel scrolls the page until the map has been chosen.
    interactions: [
      new DragPan(),
      new PinchZoom(),
      new MouseWheelZoom({ condition: focusWithTabindex }),
      translate,
      modify,
    ],
    layers: [
      imagery,
      photo.layer,
      new VectorLayer({ source: grid, style: GRID }),
      new VectorLayer({ source: counties }),
      shapesLayer,
      new VectorLayer({ source: sketch }),
    ],
  });
  let scene: Scene | undefined;
  let mouse: Position | undefined;

  function viewpoint(): Viewpoint {
    const center = view.getCenter() ?? [0, 0];
    return { center: fromMercator(center), feetPerPixel: (view.getResolution() ?? 1) * feetPerUnit(center) };
  }

  function drawSketch(): void {
    const { points = [], withNext } = scene?.sketch ?? {};
    const next = points.length > 0 ? withNext?.(mouse ?? viewpoint().center) : undefined;
    refill(
      sketch,
      [...(next ? [next] : []), ...points.map(pointAt)].map((shape) => featureOf(shape, SKETCH)),
    );
  }

  function drawGrid(): void {
    const at = viewpoint();
    const isShown = scene && at.feetPerPixel < 50 && feetBetween(scene.origin, at.center) < 1e6;
    refill(grid, scene && isShown ? [gridAround(scene.origin, at, Math.max(...(map.getSize() ?? [0])))] : []);
  }

  function snapped(position: Position): Position {
    const [[x, y], reach] = [toMercator(position), REACH_PIXELS * (view.getResolution() ?? 1)];
    const corners = [
      ...(scene?.sketch?.points ?? []),
      ...(scene?.items ?? []).flatMap(({ shape }) => shape?.paths.flat() ?? []),
    ];
    const away = (corner: Position): number =>
      Math.hypot(toMercator(corner)[0] - x, toMercator(corner)[1] - y);
    return (
      corners.filter((corner) => away(corner) <= reach).sort((one, other) => away(one) - away(other))[0] ??
      position
    );
  }

  map.on("click", ({ coordinate, pixel }) => {
    const options = { hitTolerance: 6, layerFilter: (layer: unknown) => layer === shapesLayer };
    const key = map.forEachFeatureAtPixel(
      pixel,
      (feature) => feature.get("key") as string | undefined,
      options,
    );
    watcher.onTap(scene?.sketch ? snapped(fromMercator(coordinate)) : fromMercator(coordinate), key);
  });
  map.on("pointermove", ({ coordinate, dragging }) => {
    mouse = dragging ? undefined : fromMercator(coordinate);
    if (scene?.sketch) drawSketch();
  });
  view.on("change", () => void (mouse = undefined));
  map.on("moveend", () => {
    drawGrid();
    drawSketch();
    watcher.onMoved(viewpoint());
  });
  translate.on("translateend", ({ startCoordinate: from, coordinate: to }) => {
    const shape = scene?.items.find(({ key }) => key === scene?.selected)?.shape;
    // Moving it in Web Mercator would change its size a little.
    if (shape && String(from) !== String(to))
      watcher.onDragged(mapShape(shape, carryOver(fromMercator(from), fromMercator(to))));
  });
  // A mere tap on a side adds a corner there, which must not count as a change.
  let hasDragged = false;
  modify.on(
    "modifystart",
    ({ mapBrowserEvent }) => void (hasDragged = mapBrowserEvent?.type === "pointerdrag"),
  );
  map.on("pointerdrag", () => void (hasDragged = true));
  modify.on("modifyend", ({ features }) => {
    if (hasDragged) watcher.onDragged(shapeOf(features.item(0).getGeometry() as SimpleGeometry));
    else if (scene) drawShapes(scene);
  });

  const drawn = new WeakMap<Shape, { look: string; feature: Feature }>();

  function drawShapes({ items, changes, selected, draggable = false, pin }: Scene): void {
    dragged.clear();
    reshaped.clear();
    const order = ["production", "area"];
    const lowest = (family: string): number =>
      order.includes(family) ? order.indexOf(family) : order.length;
    const features = items.flatMap((item) => {
      const { key, shape } = item;
      if (!shape) return [];
      const isHeld = draggable && key === selected;
      const changed = changes?.keys.includes(key) ?? false;
      const look = JSON.stringify([key, item.name, item.family, item.stage, key === selected, changed]);
      const last = drawn.get(shape);
      // What is held may have been dragged out of shape, so it is always drawn again.
      if (last?.look === look && !isHeld) return last.feature;
      const handles = isHeld && shape.kind !== "point" && dimensionsOf(shape)?.form !== "circle";
      const styles = itemStyles(item, { selected: key === selected, changed, handles });
      // A lot lies under the barn that stands on it, and a well on top of both.
      const height = lowest(item.family) + ["area", "line", "point"].indexOf(shape.kind);
      styles.forEach((style, index) => style.setZIndex(10 * height + 1 + index));
      const feature = featureOf(shape, styles, key);
      drawn.set(shape, { look, feature });
      if (isHeld) dragged.push(feature);
      if (handles) reshaped.push(feature);
      return feature;
    });
    const former = (changes?.before ?? []).map((shape) => featureOf(shape, FORMER));
    refill(shapes, [...former, ...features, ...(pin ? [featureOf(pointAt(pin), PIN)] : [])]);
  }

  function goTo(center: Position, feetPerPixel?: number): void {
    view.setCenter(toMercator(center));
    if (feetPerPixel) view.setResolution(feetPerPixel / feetPerUnit(toMercator(center)));
  }

  return {
    viewpoint,
    goTo,
    show(next) {
      if (next.counties !== scene?.counties) {
        refill(
          counties,
          next.counties.flatMap(({ name, outline }) => {
            const shape = fromWkt(outline);
            return shape ? featureOf(shape, county(name)) : [];
          }),
        );
      }
      scene = next;
      imagery.setVisible(next.imagery);
      photo.lay(next.photo);
      drawShapes(next);
      drawGrid();
      drawSketch();
    },
    fit(all) {
      if (all.length === 0) return view.fit(WISCONSIN_EXTENT);
      const [west, south, east, north] = boundsOf(all);
      const extent = [...toMercator([west, south]), ...toMercator([east, north])];
      const closest = west === east && south === north ? FARM_FEET_PER_PIXEL : FARM_FEET_PER_PIXEL / 3;
      view.fit(extent, { padding: [40, 40, 40, 40], minResolution: closest / feetPerUnit(extent) });
    },
    close: () => map.setTarget(undefined),
  };
}
