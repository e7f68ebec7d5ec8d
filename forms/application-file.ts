import { APPLICATION_KINDS } from "#lib/completeness";
import { parseDate, type IsoDate } from "#lib/dates";
import { InputError } from "#lib/core";
import { decodeText } from "#lib/text";
import { z } from "zod";
import { catalogOf, noneKey, type Answers, type Entry, type Form } from "./engine/index.ts";
import { checkAnswersFit } from "./limits.ts";
import { GEOMETRY, geometryProblem, isMapKey } from "./map/stored.ts";
import { formOf, type FilledForm } from "./versions.ts";

const FORMAT = "cafo-application";
const FORMAT_VERSION = 1;
export const MAX_APPLICATION_FILE_BYTES = 20_000_000;

/** One file under one checklist item. A file that answers two items is listed twice. */
export interface ListedAttachment {
  itemId: string;
  /** Relative to the application file, with forward slashes. */
  path: string;
  /** The name to print, if not the path's own. */
  name?: string;
  /** Ids of the item's confirmations that the applicant vouches for. */
  confirmed: string[];
  confidential?: boolean;
}

/** An application outside the portal. It is both the form and the evidence that `assessApplication` takes. */
export interface ApplicationFile extends FilledForm {
  reference?: string;
  filedOn?: IsoDate | null;
  attachments: ListedAttachment[];
  /** Ids of the accepted documents that the portal makes from the answers. They need no file. */
  made?: string[];
  approvedDeferrals?: string[];
  equivalencies?: Record<string, number>;
}

const text = z.string("Give text.");
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, "Give a list, in [ ].");
const AN_OBJECT = "Give an object, in { }.";
const isRelative = (path: string): boolean => path !== "" && !/^([/\\]|[a-z]+:)|\p{Cc}/iu.test(path);

const FILE = z.object({
  kind: z.enum(APPLICATION_KINDS, `Give one of: ${APPLICATION_KINDS.join(", ")}.`),
  formVersion: z.int("Give a whole number, such as 1."),
  reference: text.max(40, "Use 40 characters or fewer.").optional(),
  filedOn: text.nullish(),
  attachments: listOf(
    z.object(
      {
        itemId: text.min(1, "Give the id of a checklist item."),
        path: text.refine(isRelative, "Give a path that is relative to this file."),
        name: text.max(255, "Use 255 characters or fewer.").optional(),
        confirmed: listOf(text).default([]),
        confidential: z.boolean("Give true or false.").optional(),
      },
      AN_OBJECT,
    ),
  )
    .max(2000, "List at most 2,000 attachments.")
    .default([]),
  made: listOf(text).max(2000, "List at most 2,000 made documents.").optional(),
  approvedDeferrals: listOf(text).optional(),
  equivalencies: z
    .record(
      z.string(),
      z.number("Give a number.").min(0.00001, "Give at least 0.00001.").max(20, "Give at most 20."),
      AN_OBJECT,
    )
    .optional(),
});

function refuse(field: string, message: string): never {
  throw new InputError(message, { field });
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** People who write the file by hand give numbers and true or false, where the portal keeps what was typed. */
function typedAnswer(value: unknown, field: string): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" || typeof value === "number") return String(value);
  return value === null ? "" : refuse(field, "Give text, a number, or true or false.");
}

function readValues(
  given: [string, unknown][],
  isKnown: (key: string) => boolean,
  at: string,
): [string, string][] {
  return given
    .map(([key, value]): [string, string] => {
      const field = `${at}.${key.slice(0, 60)}`;
      if (!isKnown(key)) refuse(field, "The form has no such question.");
      const typed = typedAnswer(value, field);
      const problem = key === GEOMETRY && typed && geometryProblem(typed);
      return problem ? refuse(field, problem) : [key, typed];
    })
    .filter(([, value]) => value !== "");
}

function readEntries(given: unknown, isKnown: (key: string) => boolean, at: string): Entry[] {
  if (!Array.isArray(given)) refuse(at, "Give a list, in [ ].");
  const ids = new Set<string>();
  return given.map((entry: unknown, index) => {
    if (!isObject(entry)) refuse(`${at}[${index}]`, AN_OBJECT);
    const { id, ...values } = entry;
    const field = `${at}[${index}].id`;
    if (typeof id !== "string" || !isEntryId(id))
      refuse(field, "Give an id of up to 40 letters, digits and hyphens.");
    if (ids.has(id)) refuse(field, `Another entry has the id "${id}". Give each its own.`);
    ids.add(id);
    return { id, ...Object.fromEntries(readValues(Object.entries(values), isKnown, `${at}[${index}]`)) };
  });
}

/** Entry ids become parts of addresses and of checklist ids. */
export const isEntryId = (id: string): boolean => /^[\w-]{1,40}$/.test(id);

function readAnswersOf(given: unknown, form: Form): Answers {
  if (!isObject(given)) refuse("answers", AN_OBJECT);
  const { lists, questions } = catalogOf(form);
  const statements = [...lists.values()].map(noneKey);
  const asks = (list: string, key: string): boolean => questions.get(list)?.has(key) ?? false;

  const pairs = Object.entries(given);
  const whole = readValues(
    pairs.filter(([key]) => !lists.has(key)),
    (key) => asks("", key) || statements.includes(key),
    "answers",
  );
  const listed = pairs.flatMap(([id, entries]): [string, Entry[]][] => {
    const list = lists.get(id);
    const isKnown = (key: string): boolean =>
      list?.managedAt ? key !== "__proto__" : asks(id, key) || isMapKey(id, key);
    return list ? [[id, readEntries(entries, isKnown, `answers.${id}`)]] : [];
  });
  // A structure and a facility with one id would share their plans on the checklist.
  const built = listed.flatMap(([id, entries]) =>
    id === "structures" || id === "facilities" ? entries : [],
  );
  const shared = built.find(
    ({ id }, index) => built.length <= 600 && built.findIndex((each) => each.id === id) !== index,
  );
  if (shared) refuse("answers.facilities", `A structure has the id "${shared.id}" too. Give each its own.`);
  return Object.fromEntries<string | Entry[]>([...whole, ...listed]);
}

function parseJson(content: string | Uint8Array): unknown {
  const json = typeof content === "string" ? content.replace(/^\ufeff/, "") : decodeText(content);
  if (json.trim() === "") throw new InputError("The file is empty.");
  try {
    return JSON.parse(json);
  } catch (error) {
    const message = error instanceof Error ? error.message : "";
    const position = /at position (\d+)/.exec(message)?.[1];
    const cause = message.replace(/( in JSON)? at position .*|, (\.\.\.)?".*/s, "").replace(/\p{Cc}/gu, " ");
    const row = position === undefined ? undefined : json.slice(0, Number(position)).split("\n").length;
    throw new InputError(`The file is not valid JSON: ${cause}.`, { row });
  }
}

function readDocument(content: string | Uint8Array): ApplicationFile {
  const given = parseJson(content);
  if (!isObject(given) || given.format !== FORMAT) {
    refuse("format", `This is not an application file, which starts with "format": "${FORMAT}".`);
  }
  if (given.formatVersion !== FORMAT_VERSION) {
    const newer = typeof given.formatVersion === "number" && given.formatVersion > FORMAT_VERSION;
    refuse(
      "formatVersion",
      newer
        ? `A newer program wrote this file. This one reads version ${FORMAT_VERSION}: update it.`
        : `Give ${FORMAT_VERSION}.`,
    );
  }
  const parsed = FILE.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    refuse(z.core.toDotPath(issue?.path ?? []), issue?.message ?? "It cannot be read.");
  }
  const { filedOn, ...rest } = parsed.data;
  const file = {
    ...rest,
    ...(typeof filedOn === "string" && { filedOn: parseDate(filedOn, "filedOn") }),
    answers: readAnswersOf(given.answers, formOf(rest)),
  };
  checkAnswersFit(file);
  return file;
}

/**
 * Reads the portal's export format. Answers need not be valid or complete: an assessment says which are not.
 * @throws InputError whose `field` is the place in the document.
 */
export function readApplicationFile(content: string | Uint8Array, fileName?: string): ApplicationFile {
  try {
    return readDocument(content);
  } catch (error) {
    throw error instanceof InputError ? error.at({ file: fileName }) : error;
  }
}

/** Takes only the format's own fields, so a stored application can be spread into it. */
export function writeApplicationFile(file: ApplicationFile): string {
  const { kind, formVersion, reference, filedOn, answers, approvedDeferrals = [], equivalencies = {} } = file;
  const document = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    kind,
    formVersion,
    reference,
    filedOn: filedOn ?? undefined,
    answers,
    attachments: file.attachments.map(({ itemId, path, name, confirmed, confidential }) => ({
      itemId,
      path,
      name,
      confirmed,
      confidential: confidential || undefined,
    })),
    ...(file.made?.length && { made: file.made }),
    ...(approvedDeferrals.length > 0 && { approvedDeferrals }),
    ...(Object.keys(equivalencies).length > 0 && { equivalencies }),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
