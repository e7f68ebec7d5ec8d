import { readApplication } from "#db/applications";
import { findSubmission } from "#db/submissions";
import { readAnswers, shapeChanges } from "#forms";
import { renewsPermit } from "#lib/completeness";
import { toWkt } from "#lib/geometry";
import type { SignedContent } from "#lib/review";
import { lastApplication } from "#server/applications";
import { mapView, type MapView } from "#server/applications/maps";
import { notFound, type Portal } from "#server/platform";
import type { ApplicationAccess } from "../workflow/access.ts";

export interface SubmittedMap {
  map: MapView;
  /** Since the submission before, if there was one. `key` is `list/id`, and `before` is empty for a new shape. */
  changes: { key: string; name: string; before: string }[] | undefined;
}

/** A reissuance's first version follows the last one of the application behind the present permit. */
function contentBefore(portal: Portal, id: string, number: number): SignedContent | undefined {
  if (number > 1) return findSubmission(portal.db, id, number - 1)?.record.content;
  const application = readApplication(portal.db, id);
  const last = application && renewsPermit(application) ? lastApplication(portal, application) : undefined;
  return last && findSubmission(portal.db, last.id)?.record.content;
}

/** A site's map as it was signed. */
export function submittedMap(
  portal: Portal,
  { application }: ApplicationAccess,
  number: number,
  siteId: string | undefined,
): SubmittedMap {
  const { content } = (findSubmission(portal.db, application.id, number) ?? notFound()).record;
  const earlier = contentBefore(portal, application.id, number);
  const map = mapView(portal, content, siteId, content.files);
  const changes = earlier && shapeChanges(readAnswers(earlier), readAnswers(content));
  return {
    map,
    changes: changes
      ?.filter((change) => change.siteId === map.site.id)
      .map(({ list, id, name, before }) => ({
        key: `${list}/${id}`,
        name,
        before: before ? toWkt(before) : "",
      })),
  };
}
