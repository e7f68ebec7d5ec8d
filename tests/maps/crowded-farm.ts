import { mapShape, planeAt, pointAt, shapeFrom } from "#lib/geometry";

const { toPosition } = planeAt([-88, 44.5]);
const STAGES = ["existing", "existing", "proposed", "existing", "existing", "modified", "existing"];

/** A made-up farm on plots of 250 by 170 ft, turned 20 degrees, with every kind of shape. */
export function crowdedFarm(count: number) {
  const columns = Math.ceil(Math.sqrt(count * 0.85));
  const [cos, sin] = [Math.cos(Math.PI / 9), Math.sin(Math.PI / 9)];
  const place = ([x, y]) => toPosition([x * cos + y * sin, y * cos - x * sin]);
  const features = Array.from({ length: count }, (_, at) => {
    const [x, y] = [(at % columns) * 250, -Math.floor(at / columns) * 170];
    const box = (length, width) =>
      shapeFrom({ form: "rectangle", length, width, bearing: 110 }, place([x, y]));
    const pipe = [
      [x - 100, y - 50],
      [x + 20, y - 50],
      [x + 100, y + 40],
    ];
    const [name, family, shape] = [
      ["Freestall barn", "housing", box(220, 90)],
      ["Lagoon", "storage", box(200, 130)],
      ["Slurry tank", "storage", shapeFrom({ form: "circle", diameter: 110 }, place([x, y]))],
      ["Well", "system", pointAt(place([x, y]))],
      ["Commodity and bedding shed", "housing", box(60, 30)],
      ["Heifer lot", "area", box(210, 140)],
      ["Transfer pipe", "storage", mapShape({ kind: "line", paths: [pipe] }, place)],
      ["Runoff basin", "system", box(90, 60)],
      ["Calf barn", "housing", box(160, 36)],
    ][at % 9];
    const description = "A made-up facility, described in a sentence of ordinary length.";
    return { name: `${name} ${Math.floor(at / 9) + 1}`, family, shape, stage: STAGES[at % 7], description };
  });
  const plan = { site: "Home farm", place: ["100 Sample Road"], features, notes: [] };
  return {
    title: "Site drawing",
    owner: "Sample Dairy (sample)",
    caveat: "It is not a survey.",
    plans: [plan],
  };
}
