import pLimit from "p-limit";
import { InputError } from "#lib/core";
import { runWorker, WorkerStopped } from "#uploads/worker";

/** The time is generous, because the worker yields to every page on a busy server. */
const CAPS = { seconds: 300, memoryBytes: 768 * 1024 * 1024 };
const MOST_WAITING = 12;
const inTurn = pLimit(2);

/**
 * Makes a slow, pure function run in a capped process at low priority, so that other people's pages stay
 * quick. Beside the caller, `<name>.worker.ts` holds `serveWorker(work)`. Input and output are plain data.
 * @param isQuick picks out the inputs that take a few milliseconds, which are done on the spot.
 */
export function offThread<Input, Output>(
  work: (input: Input) => Output | Promise<Output>,
  worker: { name: string; beside: string; nodeFlags?: string[] },
  isQuick?: (input: Input) => boolean,
): (input: Input) => Promise<Output> {
  return async (input) => {
    if (isQuick?.(input)) return work(input);
    if (inTurn.pendingCount >= MOST_WAITING)
      throw new InputError("The portal is busy with other work. Try again in a minute.", { code: "busy" });
    try {
      return await inTurn(() => runWorker<Input, Output>({ ...worker, input, caps: CAPS, background: true }));
    } catch (error) {
      if (!(error instanceof WorkerStopped) || error.reason === "crash") throw error;
      throw new InputError("This file is too large to work on. Leave out what is not needed, or split it.");
    }
  };
}
