import { setTimeout as sleep } from "node:timers/promises";

/** Milliseconds until a request's whole answer has arrived. Any status but 200 is an error. */
export async function timeOf(send) {
  const start = performance.now();
  const answer = await send();
  await answer.arrayBuffer();
  if (answer.status !== 200) throw new Error(`${answer.url} answered ${answer.status}.`);
  return performance.now() - start;
}

export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** The median of what each of `timers` gives. They take turns, so that all meet the same machine. */
export async function mediansInTurn(timers, { rounds, warmUp = 0 }) {
  const times = timers.map(() => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [index, timer] of timers.entries()) times[index].push(await timer());
  }
  return times.map((each) => percentile(each.slice(warmUp), 0.5));
}

/** One row of a table: a baseline, what is held against it, and their ratio against the target. */
export function printRatio(name, baseline, measured, target) {
  const ratio = measured / baseline;
  const verdict = ratio <= target ? "met" : "MISSED";
  console.log(
    `| ${name} | ${baseline.toFixed(1)} ms | ${measured.toFixed(1)} ms | ${ratio.toFixed(2)} | ${target}, ${verdict} |`,
  );
}

export function printHeading(...columns) {
  console.log(`| ${columns.join(" | ")} | Ratio | Target |\n|---|---|---|---|---|`);
}

export const p95 = (times) => percentile(times, 0.95);

/** Asks for each page in turn, a few times a second, for as long as `going` holds. */
export async function watch(pages, going) {
  const times = pages.map(() => []);
  while (going()) {
    for (const [index, page] of pages.entries()) {
      times[index].push(await timeOf(page));
      await sleep(Math.random() * 40);
    }
  }
  return times;
}

export function forSeconds(seconds) {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
}

/** The times of one page until `work`, a promise, is done. */
export async function watchDuring(page, work) {
  let going = true;
  const [[times]] = await Promise.all([watch([page], () => going), work.finally(() => (going = false))]);
  return times;
}
