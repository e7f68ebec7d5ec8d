import { data } from "react-router";
import type { z } from "zod";
import { InputError } from "#lib/core";
import {
  attempt,
  form,
  formAction,
  refuse,
  type ActionArgs,
  type Problem,
  type Refusal,
} from "../http/form-action.ts";
import type { Portal } from "../portal.ts";
import { spendAllowance } from "../rate-limits/allowance.ts";
import { carry, fileIn, type CarriedFile, type ImportFile } from "./import-file.ts";

/** One kind of import. The flow is the same for all: upload, read off the main thread, preview, confirm. */
export interface Import<Schema extends z.ZodType, Reading, Preview, Done> {
  portal: Portal;
  /** Whose allowance a reading spends: a person's id, or a visitor's network. */
  reader: string;
  maxBytes: number;
  /** The form's own fields, apart from the file. */
  schema: Schema;
  /** Finds a file that the form names in a way of its own. */
  recall?: (input: z.output<Schema>) => ImportFile | undefined | Promise<ImportFile | undefined>;
  /** Does its slow work with `offThread`, and changes nothing. */
  read: (file: ImportFile, input: z.output<Schema>, sent: FormData) => Promise<Reading>;
  /** Saves what was read if the form asks for that, and otherwise returns undefined. */
  confirm: (reading: Reading, input: z.output<Schema>) => Done | undefined | Promise<Done | undefined>;
  preview: (reading: Reading) => Preview | Promise<Preview>;
  /** What is wrong with the choices in the form, to be shown with the preview. */
  problemsOf?: (reading: Reading) => Problem[];
}

/** What the page shows until the import is confirmed. */
export interface Previewed<Preview> {
  preview: Preview;
  file: CarriedFile;
  problems: Problem[];
}

type Sent<Body> = ReturnType<typeof data<Body>>;
type Outcome<Preview, Done> = Promise<Done | Sent<Previewed<Preview>> | Sent<Refusal>>;

const READINGS = { name: "imported files", max: 60, minutes: 5 };
/** A preview carries its file as text, which is a third longer, along with the person's choices. */
const roomFor = (maxBytes: number): number => 1.4 * maxBytes + 1_000_000;

function tooLarge(maxBytes: number): string {
  const megabytes = maxBytes / (maxBytes % 1_000_000 === 0 ? 1_000_000 : 2 ** 20);
  return `This file is larger than ${megabytes} MB, the most that can be read. Remove what is not needed, or split it.`;
}

/** Answers an import's forms: the one that sends the file, and its preview. */
export function importForm<Schema extends z.ZodType, Reading, Preview, Done>(
  declared: Import<Schema, Reading, Preview, Done>,
): (sent: FormData) => Outcome<Preview, Done> {
  return form(declared.schema, async (input, sent) => {
    spendAllowance(declared.portal, READINGS, declared.reader);
    const file = (await declared.recall?.(input)) ?? (await fileIn(sent, declared.maxBytes));
    if (file.bytes.length > declared.maxBytes)
      throw new InputError(tooLarge(declared.maxBytes), { field: file.field });
    const reading = await declared.read(file, input, sent).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.at({ file: file.name }).describe(), { field: file.field });
    });
    const tried = await attempt(sent, async () => ({ done: await declared.confirm(reading, input) }));
    if ("done" in tried && tried.done !== undefined) return tried.done;
    const preview = await declared.preview(reading);
    const refused = "done" in tried ? undefined : tried;
    if (refused && preview === undefined) return refused;
    // A refused confirmation brings the preview back, so that no choice is lost.
    const problems = refused?.data.problems ?? declared.problemsOf?.(reading) ?? [];
    return data({ preview, file: await carry(file), problems }, refused?.init ?? undefined);
  });
}

/** The action of an import's page. `importOf` checks who is asking, then returns the declaration. */
export function importAction<Args extends ActionArgs, Schema extends z.ZodType, Reading, Preview, Done>(
  importOf: (args: Args) => Import<Schema, Reading, Preview, Done>,
): (args: Args) => Outcome<Preview, Done> {
  return async (args) => {
    const length = Number(args.request.headers.get("content-length"));
    // A small form goes the usual way, which keeps pasted rows through a lapsed sign-in.
    if (length > 0 && length <= 1_000_000) return formAction(() => importForm(importOf(args)))(args);
    const declared = importOf(args);
    const room = roomFor(declared.maxBytes);
    if (length > room)
      return refuse(new FormData(), [{ field: "file", message: tooLarge(declared.maxBytes) }], 413);
    return formAction(() => importForm(declared), room)(args);
  };
}
