import { performance } from "node:perf_hooks";
import { setTimeout as rest } from "node:timers/promises";

const SLICE_MS = 3;
/** On a server that is never quiet, the work still gets one part in seven. */
const MOST_RESTS = 6;

/** Rests again while other work keeps the thread busy, so that a request waits for one slice at most. */
async function restUntilQuiet(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  for (let rests = 0; rests < MOST_RESTS; rests++) {
    const before = performance.eventLoopUtilization();
    await rest(milliseconds, undefined, { signal });
    if (performance.eventLoopUtilization(before).utilization < 0.2) return;
  }
}

/**
 * Runs long work on the database a few milliseconds at a time, and rests as long after each slice. A request takes
 * several turns of the event loop, and another process needs a gap to get the write lock, so one turn is too short.
 */
export async function inSlices<Result>(steps: Iterator<void, Result>, signal?: AbortSignal): Promise<Result> {
  for (let start = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    const worked = performance.now() - start;
    if (worked < SLICE_MS) continue;
    await restUntilQuiet(worked, signal);
    start = performance.now();
  }
}
