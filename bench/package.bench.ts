// `cafo package` beside plain pdf-lib, qpdf, cat and hashing alone: whole processes, the median of five alternating runs.
// cafo does more than the others: it also prints the forms, adds the sample's own files, stamps and hashes.
// `node --import tsx bench/package.bench.ts scans` runs one part: small, mixed or scans.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { makeAttachments } from "./package/attachments.ts";
import { runProcess } from "./package/processes.ts";

const RUNS = 5;
// OPENSSL_ia32cap=":~0x20000000" before the command measures a processor that has no SHA instructions.
const folder = mkdtempSync(join(tmpdir(), "cafo-bench-"));
const out = join(folder, "out.pdf");

const commands = (files: string[]) => ({
  cafo: [
    process.execPath,
    "bin/cafo.js",
    "package",
    "examples/first-permit/application.json",
    "--out",
    out,
  ].concat(files.flatMap((file) => ["--attach", file])),
  "pdf-lib": [process.execPath, "bench/package/copy-pages.js", out, ...files],
  qpdf: ["qpdf", "--empty", "--pages", ...files, "--", out],
  // What cafo must hash: every input and an output as large, on two threads.
  hashing: [process.execPath, "bench/package/hash-twice.js", ...files],
  cat: ["sh", "-c", 'cat "$@" > "$0"', out, ...files],
});

/** A fast merge counts only if it is whole. */
function checkOutput(name: string, pages: number, bytes: number) {
  if (name === "hashing") return;
  const found = name === "cat" ? pages : Number(execFileSync("qpdf", ["--show-npages", out]));
  if (found < pages || statSync(out).size < 0.95 * bytes) throw new Error(`${name} left something out.`);
}

async function compare(files: string[], pages: number) {
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  const tools = Object.entries(commands(files)).map(([name, command]) => ({
    name,
    command,
    times: [],
    peakMiB: 0,
  }));
  // The first round warms the file cache and finds the peaks. It is not timed.
  for (let round = 0; round <= RUNS; round++) {
    for (const tool of tools) {
      const { seconds, peakMiB } = await runProcess(tool.command, { watchMemory: round === 0 });
      if (round === 0) checkOutput(tool.name, pages, bytes);
      else tool.times.push(seconds);
      tool.peakMiB ||= peakMiB;
      rmSync(out, { force: true });
    }
  }
  console.log(`${pages} pages in ${files.length} files, ${Math.round(bytes / 1e6)} MB\n`);
  console.log("| Program | Median | Fastest to slowest | Peak memory |\n|---|---|---|---|");
  const results = tools.map(({ name, times, peakMiB }) => {
    const [fastest, , median, , slowest] = times.sort((a, b) => a - b).map((time) => time.toFixed(2));
    const memory = peakMiB && name !== "cat" ? `${Math.round(peakMiB)} MiB` : "not measured";
    console.log(`| ${name} | ${median} s | ${fastest} to ${slowest} s | ${memory} |`);
    return [name, { seconds: times[RUNS >> 1], peakMiB }];
  });
  console.log();
  return Object.fromEntries(results);
}

function target(what: string, value: number, most: number) {
  console.log(`- ${what}: ${value.toFixed(2)}, at most ${most}: ${value <= most ? "met" : "MISSED"}`);
  if (value > most) process.exitCode = 1;
}

/** Hard links would share one place in the file cache, which would flatter every program. */
const copiesOf = (files: string[], count: number) =>
  Array.from({ length: count }, (_, copy) =>
    files.map((file) => {
      const path = file.replace(/\.pdf$/, `-${copy}.pdf`);
      copyFileSync(file, path);
      return path;
    }),
  ).flat();

const over = (results, baseline: string) => results.cafo.seconds / results[baseline].seconds;

// Without SHA instructions, hashing alone takes about as long as qpdf's whole merge, or longer.
const hashesQuickly = ({ hashing, qpdf }) => hashing.seconds < 0.8 * qpdf.seconds;

const PARTS = {
  async small(files) {
    const small = await compare(files, 300);
    target("300 pages, time over pdf-lib's", over(small, "pdf-lib"), 1);
    target("300 pages, time over qpdf's", over(small, "qpdf"), 1);
  },
  async mixed(files) {
    const mixed = await compare(copiesOf(files, 10), 3000);
    target("Mixed files, time over pdf-lib's", over(mixed, "pdf-lib"), 0.5);
    if (mixed.cafo.peakMiB > 0) target("Mixed files, peak in MiB", mixed.cafo.peakMiB, 300);
    if (hashesQuickly(mixed)) target("Mixed files, time over cat's", over(mixed, "cat"), 3);
  },
  async scans(files) {
    const scanned = files.filter((file) => basename(file).startsWith("scan"));
    const scans = await compare(copiesOf(scanned, 11), 1320);
    if (hashesQuickly(scans)) target("Scans, time over qpdf's", over(scans, "qpdf"), 0.8);
    else target("Scans, time over hashing alone", over(scans, "hashing"), 1.15);
  },
};

try {
  const files = await makeAttachments(folder);
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
    await PARTS[part](files);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
