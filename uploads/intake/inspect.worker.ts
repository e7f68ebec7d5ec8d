import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { type ByteSource, firstDamagedPage, openPdf, PackageWriter } from "#lib/pdf-merge";
import { serveWorker } from "#uploads/worker";
import { copyPages, describeFile } from "./describe.ts";
import { about, reading } from "./file-bytes.ts";
import { identify } from "./identify/index.ts";
import type { FileToInspect, FirstPage, Inspection, InspectionTask } from "./inspection.ts";
import { isImage } from "./kinds.ts";
import { imageThumbnail, pdfFirstPage } from "./thumbnail.ts";

interface Inspected {
  inspection: Inspection;
  readFirstPage?: () => Promise<FirstPage>;
}

/** Merges the pages and discards the result, to find now any fault that would stop assembly. */
function rehearse(source: ByteSource, name: string, known: Inspection): Inspection {
  return copyPages(new PackageWriter(() => {}), source, { index: 0, name, known });
}

async function inspect(source: ByteSource, { path, name, workFolder }: FileToInspect): Promise<Inspected> {
  const kind = await identify(source, { path, name });
  const known = describeFile(kind, source.size, name);
  if (isImage(kind)) {
    const workingCopy = join(workFolder, `${randomUUID()}.pdf`);
    const picture = await (await import("./images/index.ts")).imageToPdf(kind, { path, source }, workingCopy);
    const inspection = await reading(workingCopy, (pdf) => rehearse(pdf, name, { ...known, workingCopy }));
    return { inspection, readFirstPage: async () => ({ thumbnail: await imageThumbnail(picture) }) };
  }
  if (kind !== "pdf") return { inspection: known };
  const inspection = rehearse(source, name, known);
  const page = await firstDamagedPage(openPdf(source, Infinity));
  if (page) {
    inspection.notes.unshift(
      `Page ${page} is damaged in this file, and may show partly blank. Look at it, and add a new copy if it does.`,
    );
  }
  return { inspection, readFirstPage: () => reading(path, pdfFirstPage) };
}

// Each inspection is reported as it is made, so that it is kept even if the thumbnail then exceeds a cap.
serveWorker<InspectionTask, FirstPage | undefined, Inspection>(async ({ files, thumbnail }, report) => {
  for (const file of files) {
    const { inspection, readFirstPage } = await about(file.name, () =>
      reading(file.path, (source) => inspect(source, file)),
    );
    report(inspection);
    if (thumbnail) return readFirstPage?.();
  }
  return undefined;
});
