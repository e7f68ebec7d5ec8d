import { z } from "zod";
import type { Typed, TypedEntries } from "#lib/log";
import { field, form, type Refused } from "#server/platform";

/** A form that `lib/log` reads. A file that was chosen counts as an answer. */
export function entriesForm<Result>(
  read: (typed: Typed) => TypedEntries,
  save: (entries: TypedEntries["entries"], typed: Typed, sent: FormData) => Result | Promise<Result>,
): (sent: FormData) => Promise<Result | Refused> {
  return (sent) => {
    const files = [...sent].flatMap(([name, value]) =>
      value instanceof File && value.size > 0 ? [[name, "file"] as const] : [],
    );
    const schema = z.record(z.string(), field.optionalText()).transform((typed, context) => {
      const { entries, problems } = read({ ...typed, ...Object.fromEntries(files) });
      for (const { field, message } of problems)
        context.addIssue({ code: "custom", message, path: field ? [field] : [] });
      return { entries, typed };
    });
    return form(schema, ({ entries, typed }) => save(entries, typed, sent))(sent);
  };
}
