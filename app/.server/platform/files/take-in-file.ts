import { open } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { newId } from "#db/connection";
import {
  insertFile,
  keepObject,
  listFilesWithHash,
  type StoredFile,
  type StoredObject,
} from "#db/attachments";
import {
  describeSheets,
  FILE_KINDS,
  type FileToInspect,
  inspectFile,
  type Inspection,
} from "#uploads/intake";
import type { Content } from "#uploads/storage";
import { transact, type Portal } from "../portal.ts";
import { repairObject, storing } from "../stored-objects/store-object.ts";
import { chunksOf, withWorkFolder } from "../stored-objects/work-folder.ts";
import { ensureFits, type Room } from "./room.ts";
import { scanForMalware } from "./scan-for-malware.ts";

export interface NewFile {
  name: string;
  content: Content;
  /** Only for files that the portal drew itself, which need no child process to guard against them. */
  inspect?: ((file: FileToInspect) => Promise<Inspection>) | undefined;
}

interface Arrival extends NewFile {
  operationId: string;
  personId: string;
  /** Asked again before the file is recorded, because others may have added files meanwhile. */
  room: () => Room;
}

// Each inspection may take its whole allowance of memory, so only so many run at once.
const inTurn = pLimit(2);

async function spool(path: string, { content, name, room }: Arrival): Promise<void> {
  const allowed = room();
  const file = await open(path, "wx", 0o600);
  let bytes = 0;
  try {
    for await (const chunk of content instanceof Uint8Array ? [content] : content) {
      ensureFits(allowed, (bytes += chunk.length), name);
      await file.appendFile(chunk);
    }
  } finally {
    await file.close();
  }
}

/** Repairs whatever is damaged of the operation's earlier copies of this file, signed ones included. */
async function repairCopies(
  portal: Portal,
  file: StoredFile,
  path: string,
  found: Inspection,
): Promise<boolean> {
  let repaired = false;
  for (const copy of listFilesWithHash(portal.db, file.operationId, file.sha256)) {
    const objects = [
      [copy.originalKey, chunksOf(path)],
      [copy.workingCopyKey, found.workingCopy && chunksOf(found.workingCopy)],
      [copy.thumbnailKey, found.thumbnail],
    ] as const;
    for (const [key, content] of objects)
      if (key && content && (await repairObject(portal, key, content))) repaired = true;
  }
  return repaired;
}

/**
 * Receives, inspects and stores one file, in constant memory. `record` runs in the transaction that adds it.
 * If any step fails, nothing of the file is kept.
 */
export function takeInFile<Result>(
  portal: Portal,
  arrival: Arrival,
  record: (file: StoredFile, repaired: boolean) => Result,
): Promise<Result> {
  const { name, operationId, personId, inspect = inspectFile } = arrival;
  return withWorkFolder(portal, async (workFolder) => {
    const path = join(workFolder, "original");
    await spool(path, arrival);
    const found = await inTurn(async () => {
      await scanForMalware(portal, path);
      return inspect({ path, name, workFolder });
    });

    return storing(portal, async (put) => {
      const store = (folder: string, content: Content): Promise<StoredObject> =>
        put({ folder, content, operationId, createdBy: personId });
      const original = await store("originals", chunksOf(path));
      const workingCopy = found.workingCopy && (await store("working-copies", chunksOf(found.workingCopy)));
      const thumbnail = found.thumbnail && (await store("thumbnails", found.thumbnail));
      const file: StoredFile = {
        id: newId(),
        operationId,
        name,
        kind: found.kind,
        mediaType: FILE_KINDS[found.kind].mediaType,
        bytes: original.size,
        sha256: original.sha256,
        pages: found.pageCount,
        notes: found.notes,
        sheetSizes: describeSheets(found.sheets),
        firstPageText: found.firstPageText ?? "",
        originalKey: original.key,
        workingCopyKey: workingCopy ? workingCopy.key : null,
        thumbnailKey: thumbnail?.key ?? null,
        frozen: false,
        uploadedBy: personId,
        uploadedAt: portal.now(),
      };
      const repaired = await repairCopies(portal, file, path, found);
      return transact(portal, () => {
        ensureFits(arrival.room(), file.bytes, name);
        for (const object of [original, workingCopy, thumbnail]) if (object) keepObject(portal.db, object);
        insertFile(portal.db, file);
        return record(file, repaired);
      });
    });
  });
}
