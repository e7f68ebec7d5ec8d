import { z } from "zod";
import { newId } from "#db/connection";
import { savePendingImport, takePendingImport } from "#db/permits";
import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import { isOpen, TABLE_LIMITS, type Accounting } from "#lib/tables";
import {
  decisionsIn,
  field,
  inSlices,
  isQuickToRead,
  offThread,
  packFile,
  unpackFile,
  type Import,
  type ImportFile,
  type Portal,
} from "#server/platform";
import { importSteps, MOST_SHOWN, previewSteps, type ImportOutcome } from "./import-permits.ts";
import { readPermits, type PermitsList } from "./permits-list.ts";

/** By default V8 lets the heap grow to several times what is in use, which is much at the size limit. */
const SMALL_HEAP = ["--heap-growing-percent=20", "--max-semi-space-size=2"];

const schema = z.object({ confirm: field.optionalText() });
export const readPermitsList = offThread(
  readPermits,
  { name: "read-permits", beside: import.meta.url, nodeFlags: SMALL_HEAP },
  isQuickToRead,
);

export interface PermitsPreview extends ImportOutcome {
  /** Confirms this file. Absent when there is nothing to confirm. */
  id?: string;
  accounting: Accounting;
  problemCount: number;
  noteCount: number;
}

/** Marks a kept file as compressed, since each copy of a large one costs memory. Release 1.0.0 kept plain base64. */
const PACKED = "packed:";

const keptFile = async (content: string): Promise<Buffer> =>
  content.startsWith(PACKED)
    ? unpackFile(content.slice(PACKED.length), TABLE_LIMITS.bytes)
    : Buffer.from(content, "base64");

type Reading = ImportFile & { permits: PermitsList };
type Done = { done: Pick<ImportOutcome, "imported" | "unchanged" | "claimChanges"> };

/** A file that can be imported is kept until it is confirmed, which works once. */
export function permitsImport(
  portal: Portal,
  person: Person,
): Import<typeof schema, Reading, PermitsPreview, Done> {
  return {
    portal,
    reader: person.id,
    maxBytes: TABLE_LIMITS.bytes,
    schema,
    async recall({ confirm }) {
      if (!confirm) return undefined;
      const pending = takePendingImport(portal.db, person.id, confirm);
      if (pending) return { name: pending.fileName, bytes: await keptFile(pending.content) };
      throw new InputError(
        "That file has been imported already, or another was checked since. Choose it again to see.",
      );
    },
    read: async (file, _input, sent) => ({
      ...file,
      permits: await readPermitsList({ bytes: file.bytes, decisions: decisionsIn(sent) }),
    }),
    async confirm({ name, permits }, { confirm }) {
      if (!confirm || isOpen(permits.accounting)) return undefined;
      const { imported, unchanged, claimChanges, problems } = await inSlices(
        importSteps(portal, permits, { fileName: name, actor: person }),
      );
      return problems.length > 0 ? undefined : { done: { imported, unchanged, claimChanges } };
    },
    async preview({ name: fileName, bytes, permits }) {
      const { problems, notes, ...outcome } = await inSlices(previewSteps(portal, permits));
      const id =
        problems.length === 0 && outcome.imported > 0 && !isOpen(permits.accounting) ? newId() : undefined;
      if (id)
        savePendingImport(portal.db, {
          id,
          userId: person.id,
          fileName,
          content: PACKED + (await packFile(bytes)),
        });
      return {
        id,
        ...outcome,
        accounting: permits.accounting,
        noteCount: notes.length,
        notes: notes.slice(0, MOST_SHOWN),
        problems: problems.slice(0, MOST_SHOWN),
        problemCount: problems.length,
      };
    },
  };
}
