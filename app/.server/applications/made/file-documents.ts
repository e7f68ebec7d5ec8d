import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { ApplicationFile } from "#forms";
import type { MadeAttachment } from "#forms/made";
import type { IsoDate } from "#lib/dates";
import { print } from "./print.ts";

/** Prints an application file's made documents into a scratch folder, and lists them with its attachments. */
export async function withMadeFiles(
  file: ApplicationFile,
  made: MadeAttachment[],
  { folder, today }: { folder: string; today: IsoDate },
): Promise<ApplicationFile> {
  const attachments = [...file.attachments];
  for (const [index, { content, itemId, name, confirmed }] of made.entries()) {
    const path = resolve(join(folder, `made-${index}.pdf`));
    await writeFile(path, await print(content, today));
    attachments.push({ itemId, name, path, confirmed: [...confirmed] });
  }
  return { ...file, attachments, made: [] };
}
