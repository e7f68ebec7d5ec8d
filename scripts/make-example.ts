// Writes the answers of examples/first-permit, and all of examples/drawn-site, after a change to the forms or the sheets:
//   npx tsx scripts/make-example.ts && npx prettier --write examples
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withBackgrounds } from "#app/.server/applications/made/backgrounds.ts";
import { print } from "#app/.server/applications/made/print.ts";
import { sampleReport } from "#app/.server/demo/sample-reports.ts";
import { withSampleShapes } from "#app/.server/demo/sample-shapes.ts";
import { packagePath } from "#db/connection";
import { checklistOf, readApplicationFile, sampleApplication, writeApplicationFile } from "#forms";
import { papersOf, sourceOf } from "#forms/made";
import { withSampleStandards } from "#forms/standards";
import { startMapStandIn } from "#server/demo";
import { printPdf, readSettings } from "#server/platform";

const TODAY = "2026-12-01";
const sample = sampleApplication({ kind: "final" });

/** Its attachments stand for a farm's own uploads, so they are kept as they are. */
function writeFirstPermit(): void {
  const path = packagePath("examples", "first-permit", "application.json");
  const { reference, attachments } = readApplicationFile(readFileSync(path));
  const answers = withSampleStandards(sample.answers, TODAY, 2);
  writeFileSync(path, writeApplicationFile({ ...sample, answers, reference, attachments }));
}

/** Its drawings are made from its shapes. Its maps need imagery and soils, so they are attached. */
async function writeDrawnSite(): Promise<void> {
  const folder = packagePath("examples", "drawn-site");
  const filled = { ...sample, answers: withSampleShapes(sample.answers, [-87.6181, 44.5552]) };
  const papers = papersOf(sourceOf(filled));
  const standIn = await startMapStandIn();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "attachments"), { recursive: true });
  const [attachments, made] = [[], []];
  for (const item of checklistOf(filled, { attachments: [] }).filter(
    (each) => each.required && each.takesFiles,
  )) {
    const paper = papers.find(({ id }) => id === item.id);
    if (paper && !paper.needsMapServices) {
      made.push(item.id);
      continue;
    }
    const content = paper?.make();
    const pdf =
      content && "printer" in content
        ? await print(await withBackgrounds({ settings: readSettings(standIn.env) }, content), TODAY)
        : await printPdf(sampleReport("Sample Dairy (sample)", item));
    const path = `attachments/${item.id.replace(".", "-")}.pdf`;
    writeFileSync(join(folder, path), pdf);
    attachments.push({ itemId: item.id, path, confirmed: item.confirmations.map(({ id }) => id) });
  }
  standIn.stop();
  const file = { ...filled, reference: "CAFO-SAMPLE-2", attachments, made };
  writeFileSync(join(folder, "application.json"), writeApplicationFile(file));
}

writeFirstPermit();
await writeDrawnSite();
