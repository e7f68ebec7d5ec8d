import { dirname, relative, resolve } from "node:path";
import {
  assemblePackage,
  sourceOfFile,
  takesFiles,
  withMadeFiles,
  type SourceFile,
} from "#server/applications";
import { MAX_APPLICATION_FILE_BYTES, readApplicationFile } from "#forms";
import { madeInFile } from "#forms/made";
import { blockingItems } from "#lib/completeness";
import { InputError, plural } from "#lib/core";
import { formatBytes } from "#uploads/intake";
import type { Command } from "../command.ts";
import { progressBar } from "../progress-bar.ts";
import { readInput } from "../read-input.ts";
import { writeWhole } from "../write-whole.ts";

/** An error knows a file by the name that is printed for it, but here its path is what finds it. */
function withPath(error: unknown, files: SourceFile[]): unknown {
  if (!(error instanceof InputError)) return error;
  const [only, other] = new Set(files.flatMap(({ name, path }) => (name === error.file ? path : [])));
  if (!only || other) return error;
  const near = relative(".", only);
  return new InputError(error.message, { file: near.startsWith("..") ? only : near });
}

const listed = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];

export default {
  summary: "Assemble an application and its attachments into one PDF",
  arguments: ["APPLICATION.json"],
  options: {
    out: { value: "FILE", required: true, help: "Where to write the PDF" },
    zip: { value: "FILE", help: "Also write a ZIP of the forms and the original files" },
    attach: {
      value: "FILE",
      repeatable: true,
      help: "Add a supporting document at the end; may be repeated",
    },
  },
  async run(call) {
    const [file, out, zip] = [call.given("APPLICATION.json"), call.given("out"), call.option("zip")];
    const application = readApplicationFile(await readInput(file, MAX_APPLICATION_FILE_BYTES), file);
    const today = call.today();
    const { made: accepted, warnings } = madeInFile(application);
    const supporting = call.every("attach");
    const paths = {
      outputs: zip ? [out, zip] : [out],
      inputs: [
        file,
        ...application.attachments.map(({ path }) => resolve(dirname(file), path)),
        ...supporting,
      ],
    };
    const bar = progressBar();
    const { source, made } = await writeWhole(paths, async ([pdf = "", zip]) => {
      const folder = dirname(pdf);
      const whole = await withMadeFiles(application, accepted, { folder, today });
      const source = sourceOfFile(whole, file, supporting, today);
      const made = await assemblePackage({ source, pdf, zip, workFolder: folder }, ({ fraction, label }) =>
        bar.show(fraction, label),
      ).catch((error: unknown) => {
        throw withPath(error, source.files);
      });
      return { source, made };
    }).finally(bar.clear);

    const { checklist, reference, concerns = [] } = source.particulars;
    const missing = blockingItems(checklist).map(({ id, title }) => ({ id, title }));
    const unknownItems = [...new Set(source.attachments.map(({ itemId }) => itemId))].filter(
      (itemId) => !takesFiles(checklist, itemId),
    );
    const text = [
      `Wrote ${out}: ${plural(made.pages, "page")}, ${formatBytes(made.bytes)}.`,
      ...(zip ? [`Wrote ${zip}.`] : []),
      ...listed(zip ? "Only in the ZIP:" : "Listed in the PDF, but not in it (add --zip):", made.zipOnly),
      ...listed("The checklist takes no files for these, so theirs are supporting documents:", unknownItems),
      ...listed(
        "It is marked as a draft, because these are missing:",
        missing.map(({ title }) => title),
      ),
      ...listed(
        "A reviewer is likely to ask about this:",
        concerns.map(({ message }) => message),
      ),
      ...warnings,
      "Assembling a package does not sign or file it.",
    ];
    const json = {
      out,
      zip: zip ?? null,
      reference,
      pages: made.pages,
      bytes: made.bytes,
      sha256: made.sha256,
      zipOnly: made.zipOnly,
      complete: missing.length === 0,
      missing,
      unknownItems,
      concerns,
      warnings,
    };
    return { json, text: text.join("\n") };
  },
} satisfies Command;
