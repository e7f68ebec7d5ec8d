import type { Application } from "#db/applications";
import { listAttachments, readFile } from "#db/attachments";
import { entriesOf } from "#forms/engine";
import type { Portal } from "#server/platform";
import { mapView, type MapView } from "./map-view.ts";

/** Undefined until the application has a site. */
export function draftMap(
  portal: Portal,
  application: Application,
  siteId: string | undefined,
): MapView | undefined {
  if (entriesOf(application.answers, "sites").length === 0) return undefined;
  // A reissuance starts with the last map but none of its files, and the photo behind that map is still the farm's.
  return mapView(portal, application, siteId, listAttachments(portal.db, application.id), (fileId) => {
    const file = readFile(portal.db, fileId);
    return file?.operationId === application.operationId ? { ...file, fileId, itemId: "" } : undefined;
  });
}
