import type { Application } from "#db/applications";
import { listAttachments } from "#db/attachments";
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
  return mapView(portal, application, siteId, listAttachments(portal.db, application.id));
}
