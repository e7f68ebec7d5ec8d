import { expect, test, vi } from "vitest";
import { runWorker } from "#uploads/worker";

const beside = new URL("support/task.worker.ts", import.meta.url).href;
const run = (input: string, { seconds = 120, ...rest } = {}) =>
  runWorker({ name: "task", beside, input, caps: { seconds, memoryBytes: 400_000_000 }, ...rest });

test("an answer comes back after its progress, and the process is gone", async () => {
  let pid;
  expect(await run("answer", { onProgress: (sent) => (pid = sent) })).toEqual(new Uint8Array([1, 2, 3]));
  expect(() => process.kill(pid, 0)).toThrow(/ESRCH/);
});

test("a worker is given no secrets, and one in the background gives way", async () => {
  vi.stubEnv("SMTP_URL", "a secret");
  const { env, priority } = await run("surroundings", { background: true });
  vi.unstubAllEnvs();
  expect(env.PATH).toBe(process.env.PATH);
  expect(Object.values(env)).not.toContain("a secret");
  expect(priority).toBeGreaterThan(0);
});

test.each([
  ["refuse", { name: "InputError", message: "Not this one.", file: "plan.pdf", code: "not-this" }],
  [
    "fail",
    {
      name: "Error",
      message: expect.stringContaining("RangeError: A fault of the program."),
      code: "ENOSPC",
    },
  ],
  ["exit", { name: "Error", message: expect.stringContaining("ended with 7") }],
  ["crash", { name: "WorkerStopped", reason: "crash" }],
  ["hoard", { name: "WorkerStopped", reason: "memory" }],
])("a task that does %s is told from the others", async (task, error) => {
  await expect(run(task)).rejects.toMatchObject(error);
});

test("a task that never yields is ended by the cap on time, or by its caller", async () => {
  await expect(run("spin", { seconds: 2 })).rejects.toMatchObject({ reason: "time" });
  const cancel = new AbortController();
  await expect(run("spin", { signal: cancel.signal, onProgress: () => cancel.abort() })).rejects.toThrow(
    /canceled/,
  );
});
