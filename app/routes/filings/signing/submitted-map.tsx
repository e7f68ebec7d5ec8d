import type { ReactNode } from "react";
import { href } from "react-router";
import type { Route } from "./+types/submitted-map";
import { recordFrameOf, requireRouteAccess, submittedMap } from "#server/filings";
import { ReadOnlyMap } from "#app/components/applications/maps/read-only-map.tsx";
import { SiteLinks } from "#app/components/applications/maps/site-links.tsx";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";

export function loader(args: Route.LoaderArgs) {
  const access = requireRouteAccess(args, "view-record");
  const { portal } = access;
  return {
    ...submittedMap(portal, access, Number(args.params.number), args.params.site),
    frame: recordFrameOf(portal, access),
  };
}

export default function SubmittedMap({
  loaderData: { frame, map, changes },
  params,
}: Route.ComponentProps): ReactNode {
  return (
    <RecordPage frame={frame} title={`Map of ${map.site.name}, as signed`} width="wide">
      <SiteLinks
        map={map}
        to={(site) => href("/applications/:id/submissions/:number/map/:site?", { ...params, site })}
      />
      <ReadOnlyMap key={map.site.id} map={map} changes={changes} />
    </RecordPage>
  );
}
