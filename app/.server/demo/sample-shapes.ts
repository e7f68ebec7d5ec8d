import type { Answers } from "#forms";
import { entriesOf, type Entry } from "#forms/engine";
import { GEOMETRY } from "#forms/map";
import {
  mapShape,
  planeAt,
  pointAt,
  shapeFrom,
  toWkt,
  type Feet,
  type Plane,
  type Position,
  type Shape,
} from "#lib/geometry";

type Drawn = (plane: Plane) => Shape;

const rectangle =
  (center: Feet, length: number, width: number): Drawn =>
  ({ toPosition }) =>
    shapeFrom({ form: "rectangle", length, width, bearing: 90 }, toPosition(center));
const traced =
  (kind: Shape["kind"], ...corners: Feet[]): Drawn =>
  ({ toPosition }) =>
    mapShape({ kind, paths: [corners] }, toPosition);

/** By the id of the sample dairy's entry, in feet east and north of its site's pin. */
// prettier-ignore
const SHAPES: Record<string, Drawn> = {
  home: traced("area", [-520, -330], [180, -330], [500, -250], [500, 340], [-520, 340]),
  freestall: rectangle([-240, 170], 420, 110),
  bunkers: rectangle([-310, -150], 260, 180),
  runoff: rectangle([-50, -190], 130, 70),
  pit: rectangle([250, -110], 270, 165),
  lagoon: rectangle([250, 160], 330, 230),
  transfer: traced("line", [-30, 150], [30, 150], [30, -110], [115, -110]),
  well: ({ toPosition }) => pointAt(toPosition([-470, 30])),
  heifers: traced("area", [-260, -230], [260, -230], [260, 230], [-260, 230]),
  "heifer-barn": rectangle([0, 160], 280, 70),
  "heifer-lot": rectangle([0, -50], 396, 275),
};

const APPROVED = { site: "home", stage: "existing", approved: "yes", approvedOn: "2016-08-12" };
const MORE_FACILITIES: Entry[] = [
  {
    id: "transfer",
    name: "Transfer pipe",
    type: "transfer",
    description: "Buried, from the barn to the pit.",
    ...APPROVED,
  },
  { id: "well", name: "Barn well", type: "well", ...APPROVED },
];

// With these depths, the ponds as drawn hold what the sample says that they do.
const DEPTHS: Record<string, { depth: string }> = { pit: { depth: "12" }, lagoon: { depth: "15" } };

const SECOND_SITE: Feet = [2600, -5200];

/** The sample dairy, drawn on the map with its home farm at `home`. */
export function withSampleShapes(answers: Answers, home: Position): Answers {
  const planes = { home: planeAt(home), heifers: planeAt(planeAt(home).toPosition(SECOND_SITE)) };
  const planeOf = (site: string | undefined): Plane => (site === "heifers" ? planes.heifers : planes.home);
  const drawn = (entry: Entry): Entry => {
    const shape = SHAPES[entry.id]?.(planeOf(entry.site ?? entry.id));
    return shape ? { ...entry, [GEOMETRY]: toWkt(shape) } : entry;
  };
  const pinned = (site: Entry): Entry => {
    const [longitude, latitude] = planeOf(site.id).center;
    return { ...drawn(site), latitude: latitude.toFixed(5), longitude: longitude.toFixed(5) };
  };
  return {
    ...answers,
    sites: entriesOf(answers, "sites").map(pinned),
    structures: entriesOf(answers, "structures").map((entry) => drawn({ ...DEPTHS[entry.id], ...entry })),
    facilities: [...entriesOf(answers, "facilities"), ...MORE_FACILITIES].map(drawn),
    lots: entriesOf(answers, "lots").map(drawn),
  };
}
