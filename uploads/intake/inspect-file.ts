import { InputError } from "#lib/core";
import { runWorker, type WorkerCaps, WorkerStopped } from "#uploads/worker";
import { about, reading } from "./file-bytes.ts";
import type { FileToInspect, FirstPage, Inspection, InspectionTask } from "./inspection.ts";
import { formatBytes, LIMITS } from "./limits.ts";

const CAPS: WorkerCaps = { seconds: LIMITS.inspectionSeconds, memoryBytes: LIMITS.inspectionMemoryBytes };

function refusalFor(error: unknown, { name }: FileToInspect, caps: WorkerCaps): unknown {
  if (!(error instanceof WorkerStopped)) return error;
  const cause = {
    time: `This file took more than ${caps.seconds} seconds to read, which is the limit.`,
    memory: `This file needs more than ${formatBytes(caps.memoryBytes)} of memory to read, which is the limit.`,
    crash: "This file could not be read, and may be damaged.",
  }[error.reason];
  const advice = "Split it into parts, or save it again at a lower resolution or as a new PDF, and add that.";
  return Object.assign(new InputError(`${cause} ${advice}`, { file: name }), { cause: error });
}

/**
 * Reads a file that has just arrived, in a child process under caps on time and memory. One that cannot go in a
 * package throws an `InputError` with the cause and what to do.
 */
export async function inspectFile(file: FileToInspect, caps: WorkerCaps = CAPS): Promise<Inspection> {
  // A file that is missing, empty or too large is refused without starting a process.
  await about(file.name, () => reading(file.path, () => {}));
  const slowThumbnail = new AbortController();
  let inspection: Inspection | undefined;
  let timer: NodeJS.Timeout | undefined;
  const firstPage = await runWorker<InspectionTask, FirstPage | undefined, Inspection>({
    name: "inspect",
    beside: import.meta.url,
    input: { files: [file], thumbnail: true },
    caps,
    signal: slowThumbnail.signal,
    onProgress(reported) {
      inspection = reported;
      timer = setTimeout(() => slowThumbnail.abort(), LIMITS.thumbnailSeconds * 1000);
    },
  }).catch((error: unknown) => {
    if (!inspection) throw refusalFor(error, file, caps);
    return undefined;
  });
  clearTimeout(timer);
  if (!inspection) throw new Error("The inspect worker ended without a report.");
  return { ...inspection, ...firstPage };
}

export interface InspectionBatch {
  /** In the order of the files. Each settles as soon as its file is read. */
  results: Promise<Inspection>[];
  /** Ends the process, and settles once it is gone. */
  stop: () => Promise<void>;
}

/** Inspects several files in one process, without thumbnails. The first refusal ends it. */
export function inspectFiles(files: FileToInspect[]): InspectionBatch {
  if (files.length === 0) return { results: [], stop: () => Promise.resolve() };
  const waiting: {
    file: FileToInspect;
    resolve: (made: Inspection) => void;
    reject: (cause: unknown) => void;
  }[] = [];
  const results = files.map(
    (file) => new Promise<Inspection>((resolve, reject) => waiting.push({ file, resolve, reject })),
  );
  // The caller may await these later, and an early failure must not count as an unhandled rejection.
  void Promise.allSettled(results);
  const cancel = new AbortController();
  const caps = { ...CAPS, seconds: CAPS.seconds * Math.min(files.length, 1000) };
  const ended = runWorker<InspectionTask, undefined, Inspection>({
    name: "inspect",
    beside: import.meta.url,
    input: { files, thumbnail: false },
    caps,
    signal: cancel.signal,
    onProgress: (inspection) => waiting.shift()?.resolve(inspection),
  }).catch((error: unknown) => waiting.forEach(({ file, reject }) => reject(refusalFor(error, file, caps))));
  return {
    results,
    async stop() {
      cancel.abort();
      await ended;
    },
  };
}
