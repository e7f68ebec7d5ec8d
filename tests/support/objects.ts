import { join } from "node:path";
import { keepObject } from "#db/attachments";
import { storing, transact } from "#server/platform";

/** Stores content for good, under a new key. */
export const storeObject = (portal, object) =>
  storing(portal, async (put) => {
    const stored = await put(object);
    transact(portal, () => keepObject(portal.db, stored));
    return stored;
  });

/** Where a portal with disk storage keeps an object, for a test that reads or damages it. */
export const fileOf = (portal, key: string) => join(portal.settings.storage.directory, key);
