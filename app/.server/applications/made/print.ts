import type { Content } from "#forms/made";
import { formatDate, type IsoDate } from "#lib/dates";
import { PackageWriter, sourceOf } from "#lib/pdf-merge";
import { printDrawing, printPdf } from "#server/platform/printing";
import { copyPages, describeFile, pdfThumbnail, type Inspection } from "#uploads/intake";

type Printer<Name> = (content: Extract<Content, { printer: Name }>, today: IsoDate) => Promise<Uint8Array>;

const PRINTERS: { [Name in Content["printer"]]: Printer<Name> } = {
  pages: ({ data, owner }, today) =>
    printPdf({ ...data, subtitle: `${data.subtitle}\nPrepared ${formatDate(today)}` }, { owner }),
  sheet: ({ data }, today) => printDrawing(data, today),
};

export function print<Name extends Content["printer"]>(
  content: Extract<Content, { printer: Name }> & { printer: Name },
  today: IsoDate,
): Promise<Uint8Array> {
  const printer: Printer<Name> = PRINTERS[content.printer];
  return printer(content, today);
}

export interface PrintRun {
  contents: Content[];
  today: IsoDate;
  /** Also find what intake would, for files that are to be stored. That spares a process for each. */
  inspect: boolean;
}

export interface Printed {
  pdf: Uint8Array;
  inspection?: Inspection;
}

async function inspectionOf(pdf: Uint8Array): Promise<Inspection> {
  const [source, name] = [sourceOf(pdf), "made.pdf"];
  const known = describeFile("pdf", pdf.length, name);
  const found = copyPages(new PackageWriter(() => {}), source, { index: 0, name, known });
  return { ...found, thumbnail: await pdfThumbnail(source) };
}

export async function printAll({ contents, today, inspect }: PrintRun): Promise<Printed[]> {
  const printed: Printed[] = [];
  for (const content of contents) {
    const pdf = await print(content, today);
    printed.push({ pdf, ...(inspect && { inspection: await inspectionOf(pdf) }) });
  }
  return printed;
}
