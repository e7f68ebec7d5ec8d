import type { z } from "zod";
import { InputError } from "#lib/core";
import { decodeText } from "#lib/text";
import { plainMessage } from "./plain-messages.ts";

interface FieldError {
  field: string;
  message: string;
}

const MOST_ERRORS = 20;

/** Every fault in a request. As an `InputError` it tells of the first. */
export class RequestError extends InputError {
  readonly errors: FieldError[];

  constructor(errors: FieldError[]) {
    super(errors[0]?.message ?? "", { field: errors[0]?.field || undefined });
    this.errors = errors.slice(0, MOST_ERRORS);
  }
}

function errorsOf(issue: z.core.$ZodIssue, above: PropertyKey[] = []): FieldError[] {
  const path = [...above, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const what = /^(animals|herd|forms|pounds)$/.test(String(path.at(-1)))
      ? "the id of an animal type in Table 2A"
      : "a known field";
    return issue.keys
      .slice(0, MOST_ERRORS)
      .map((key) => key.slice(0, 60))
      .map((key) => ({ field: [...path, key].join("."), message: `"${key}" is not ${what}.` }));
  }
  // Of a union's forms, only the one that was attempted has anything useful to say.
  const attempted =
    issue.code === "invalid_union" &&
    issue.errors.find((issues) =>
      issues.some((each) => each.path.length > 0 || each.code !== "invalid_type"),
    );
  return attempted
    ? attempted.flatMap((each) => errorsOf(each, path))
    : [{ field: path.join("."), message: issue.message }];
}

/** @throws RequestError */
export function parseRequest<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: plainMessage });
  if (result.success) return result.data;
  throw new RequestError(result.error.issues.slice(0, MOST_ERRORS).flatMap((issue) => errorsOf(issue)));
}

/** @throws InputError */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new InputError(`This is not JSON: ${(error as Error).message}.`);
  }
}
