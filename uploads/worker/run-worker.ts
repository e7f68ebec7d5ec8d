import { fork } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants, setPriority } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "#lib/core";
import { OVER_MEMORY, type WorkerReply, type WorkerRequest } from "./messages.ts";

export interface WorkerCaps {
  seconds: number;
  /** Resident memory of the whole process, native libraries and buffers included. */
  memoryBytes: number;
}

interface WorkerRun<Input, Progress> {
  /** `"inspect"` is `inspect.worker.ts`. */
  name: string;
  /** `import.meta.url` of a module in the worker's own folder. */
  beside: string;
  nodeFlags?: string[];
  input: Input;
  caps: WorkerCaps;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
  /** Runs the worker at low priority, for work that no page is waiting on. */
  background?: boolean;
  /** Gives the worker the whole environment. Only for one that passes files on without reading them. */
  trusted?: boolean;
}

/** A worker reads files from strangers, so it is given none of the portal's settings and secrets. */
const PASSED_ON =
  /^(PATH|HOME|TMPDIR|TE?MP|TZ|LANG|LC_\w+|NODE_(ENV|OPTIONS)|(DY)?LD_LIBRARY_PATH|FONTCONFIG_\w+|SYSTEMROOT)$/i;
/** The signals with which a native library crashes on bad input. Any other signal is not the file's fault. */
const FAULTS: (string | null)[] = ["SIGSEGV", "SIGABRT", "SIGBUS", "SIGILL", "SIGFPE", "SIGTRAP"];

function yieldProcessor(pid: number | undefined): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Some sandboxes forbid changing a priority. The worker then runs at the usual one.
  }
}

/** The worker passed a cap, or crashed in a native library. */
export class WorkerStopped extends Error {
  override readonly name = "WorkerStopped";
  readonly reason: "time" | "memory" | "crash";

  constructor(reason: WorkerStopped["reason"], detail: string) {
    super(detail);
    this.reason = reason;
  }
}

/**
 * In the source a worker sits beside its caller; the build puts every worker and chunk in one folder.
 * `npm test` names that folder in `BUILT_WORKERS`, because a built worker starts several times faster.
 */
function locate(name: string, beside: string): { file: string; execArgv: string[] } {
  const folder = dirname(fileURLToPath(beside));
  const built = join(process.env.BUILT_WORKERS ?? folder, `${name}.worker.js`);
  if (existsSync(built)) return { file: built, execArgv: [] };
  const tsx = pathToFileURL(createRequire(beside).resolve("tsx")).href;
  return { file: join(folder, `${name}.worker.ts`), execArgv: ["--import", tsx] };
}

/**
 * Runs one task in a child process that calls `serveWorker`, and settles once that process is gone.
 * An `InputError` thrown there is thrown here, and every error keeps its `code`.
 */
export function runWorker<Input, Output, Progress = never>(run: WorkerRun<Input, Progress>): Promise<Output> {
  const { name, caps, signal } = run;
  const { file, execArgv } = locate(name, run.beside);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = fork(file, {
      execArgv: [...execArgv, ...(run.nodeFlags ?? [])],
      env: Object.fromEntries(
        Object.entries(process.env).filter(([name]) => run.trusted || PASSED_ON.test(name)),
      ),
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    if (run.background) yieldProcessor(child.pid);
    let outcome: { output: Output } | Error | undefined;
    let stderr = "";
    const end = (result: NonNullable<typeof outcome>): void => {
      outcome ??= result;
      child.kill("SIGKILL");
    };
    const abort = (): void => end(new Error(`The ${name} worker was canceled.`, { cause: signal?.reason }));
    const timer = setTimeout(
      () => end(new WorkerStopped("time", `The ${name} worker took more than ${caps.seconds} seconds.`)),
      caps.seconds * 1000,
    );
    signal?.addEventListener("abort", abort);
    child.stderr?.on("data", (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-8000)));
    child.on("message", (reply: WorkerReply<Output, Progress>) => {
      if (reply.type === "done") end({ output: reply.output });
      else if (reply.type === "refused")
        end(new InputError(reply.message, { ...reply.place, code: reply.code }));
      else if (reply.type === "failed")
        end(Object.assign(new Error(`The ${name} worker failed: ${reply.stack}`), { code: reply.code }));
      else {
        try {
          run.onProgress?.(reply.progress);
        } catch (error) {
          end(error instanceof Error ? error : new Error(String(error)));
        }
      }
    });
    child.on("error", end);
    child.on("close", (code, killedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      if (stderr.includes(OVER_MEMORY) || stderr.includes("heap out of memory")) {
        outcome ??= new WorkerStopped(
          "memory",
          `The ${name} worker needed more than ${caps.memoryBytes} bytes.`,
        );
      }
      const ending = `The ${name} worker ended with ${killedBy ?? code}: ${stderr}`;
      outcome ??= FAULTS.includes(killedBy) ? new WorkerStopped("crash", ending) : new Error(ending);
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome.output);
    });
    // A child that dies before it reads the request is reported by "close", with its standard error.
    child.send({ input: run.input, memoryBytes: caps.memoryBytes } satisfies WorkerRequest<Input>, () => {});
  });
}
