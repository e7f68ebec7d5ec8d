// How the time and the size of a scaled sheet grow with its shapes. The baseline is the sheet of 50.
import { printDrawing } from "#server/platform/printing";
import { crowdedFarm } from "../tests/maps/crowded-farm.ts";

const ROUNDS = 9;

async function measure(count: number) {
  const drawing = crowdedFarm(count);
  const times: number[] = [];
  let bytes = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    bytes = (await printDrawing(drawing, "2027-01-04")).length;
    times.push(performance.now() - started);
  }
  return { count, bytes, ms: times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] };
}

await measure(100);
const results = [];
for (const count of [50, 100, 200, 350, 500]) results.push(await measure(count));
const [baseline] = results;
console.log(`A sheet with its table, as a PDF: the median of ${ROUNDS}`);
console.table(
  results.map(({ count, ms, bytes }) => ({
    shapes: count,
    ms: Math.round(ms),
    "ms a shape": Number((ms / count).toFixed(2)),
    "times the baseline": Number((ms / baseline.ms).toFixed(1)),
    "if linear": count / baseline.count,
    kB: Math.round(bytes / 1000),
  })),
);
