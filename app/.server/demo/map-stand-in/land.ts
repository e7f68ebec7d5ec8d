import type { Bounds } from "#lib/geometry";

/** The same number from 0 up to 1 for the same cell, so that neighboring pictures join. */
function chance(column: number, row: number): number {
  const wave = Math.sin(column * 12.9898 + row * 78.233) * 43_758.5453;
  return wave - Math.floor(wave);
}

const pick = <Item>(items: readonly Item[], column: number, row: number): Item =>
  items[Math.floor(chance(column, row) * items.length)] as Item;

/** The cells of a grid that a box touches. */
function cellsIn([west, south, east, north]: Bounds, side: number): [number, number][] {
  const along = (from: number, to: number): number[] =>
    Array.from(
      { length: Math.floor(to / side) - Math.floor(from / side) + 1 },
      (_, index) => Math.floor(from / side) + index,
    );
  return along(west, east).flatMap((column) =>
    along(south, north).map((row): [number, number] => [column, row]),
  );
}

const CROPS = ["#7d8f5a", "#93a068", "#a9a077", "#6c8250", "#b3a886", "#87975f"];
/** The word SAMPLE, in strokes, so that it needs no font. */
const SAMPLE =
  "M12 0H0V10H12V20H0M18 20V0H30V20M18 11H30M36 20V0L43 11L50 0V20M56 20V0H68V11H56M74 0V20H85M102 0H91V20H102M91 10H100";

/** Made-up fields for a box in Web Mercator, as SVG, with SAMPLE written all over. */
export function sampleFields(box: Bounds, width: number, height: number): string {
  const scale = width / (box[2] - box[0]);
  // From far away the fields merge, or a picture of the state would have millions.
  const side = 280 * 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / scale / 280 / 16)));
  const fields = cellsIn(box, side).map(([column, row]) => {
    const [x, y, size] = [
      (column * side - box[0]) * scale,
      (box[3] - (row + 1) * side) * scale,
      side * scale,
    ];
    return `<rect x="${x}" y="${y}" width="${size}" height="${size}" fill="${pick(CROPS, column, row)}" stroke="#56663f" stroke-width="${size / 80}"/>`;
  });
  const mark = Math.max(256, Math.max(width, height) / 4);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
    `<pattern id="mark" width="${mark}" height="${mark}" patternUnits="userSpaceOnUse" viewBox="0 0 256 256">` +
    `<path d="${SAMPLE}" transform="translate(77 118)" fill="none" stroke="#fff" stroke-opacity=".55" stroke-width="3"/></pattern>` +
    `${fields.join("")}<rect width="100%" height="100%" fill="url(#mark)"/></svg>`
  );
}

const SOILS = [
  ["SaB", "Sample silt loam, 2 to 6 percent slopes"],
  ["SaC2", "Sample silt loam, 6 to 12 percent slopes, eroded"],
  ["SbA", "Sample silty clay loam, 0 to 3 percent slopes"],
  ["ScB", "Sample sandy loam, 1 to 6 percent slopes"],
] as const;

/** Made-up soils that fill a box of longitude and latitude in wavy bands, as the survey's rows. */
export function sampleSoils([west, south, east, north]: Bounds): string[][] {
  const edge = (band: number): string[] =>
    Array.from({ length: 25 }, (_, step) => {
      const sway =
        band % SOILS.length === 0
          ? 0
          : 0.08 * Math.sin(step / 3.5 + band * 1.3) + 0.02 * Math.sin(step / 1.4 + band);
      return `${west + ((east - west) * step) / 24} ${south + (north - south) * (band / SOILS.length + sway)}`;
    });
  return SOILS.map((soil, band) => {
    const ring = [...edge(band), ...edge(band + 1).reverse()];
    return [...soil, `POLYGON ((${[...ring, ring[0]].join(", ")}))`];
  });
}
