// A form page's p95 while someone else previews the largest fields file, against the idle server.
import { setTimeout as sleep } from "node:timers/promises";
import { sampleFields } from "#forms/standards";
import { fieldRows } from "#lib/standards";
import { writeCsv, writeXlsx } from "#lib/tables";
import { makeApplicant } from "../tests/support/applicant.ts";
import { serve } from "../tests/support/cafo.ts";
import { p95, printHeading, printRatio, watchDuring } from "./server/timing.ts";

const FIELDS = 5000;
const ROUNDS = 3;
const IDLE_MS = 4000;

const server = await serve({ env: { LOG_LEVEL: "silent" } });
const portal = await server.portal();
const [reader, importer] = [makeApplicant(portal), makeApplicant(portal)];
const rows = fieldRows(sampleFields(FIELDS, portal.today()));

async function preview(content) {
  const form = new FormData();
  form.set("file", new Blob([content]), "fields");
  const page = await (await importer.send(server, "fields/import", form)).text();
  if (!page.includes("5,000 fields")) throw new Error("The file was not previewed.");
}

const pageTimesDuring = (work) => watchDuring(() => reader.send(server, "questions/owner"), work);

try {
  const files = { CSV: writeCsv(rows), XLSX: await writeXlsx(rows) };
  await pageTimesDuring(preview(files.CSV));
  printHeading("p95 of a form page", "Idle", "During the preview");
  for (const [format, content] of Object.entries(files)) {
    const [idle, busy] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      idle.push(...(await pageTimesDuring(sleep(IDLE_MS))));
      busy.push(...(await pageTimesDuring(preview(content))));
    }
    const name = `${FIELDS} fields as ${format}: ${busy.length} requests`;
    printRatio(name, p95(idle), p95(busy), 2);
  }
} finally {
  await server.stop();
}
