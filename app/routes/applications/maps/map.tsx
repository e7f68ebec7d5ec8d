import { useState, type ReactNode } from "react";
import { href } from "react-router";
import { openApplication } from "#server/applications";
import { draftMap } from "#server/applications/maps";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { drawingOf } from "#app/components/applications/maps/drawing.ts";
import { MapEditor } from "#app/components/applications/maps/map-editor.tsx";
import { MapFiles } from "#app/components/applications/maps/map-files.tsx";
import { ReadOnlyMap } from "#app/components/applications/maps/read-only-map.tsx";
import { SiteLinks } from "#app/components/applications/maps/site-links.tsx";
import { Button, ButtonLink, ButtonRow } from "#ui";
import type { Route } from "./+types/map";

export function loader(args: Route.LoaderArgs) {
  const { portal, application, frame } = openApplication(args, "view");
  return { frame, map: draftMap(portal, application, args.params.site) };
}

export default function SiteMap({ loaderData: { frame, map } }: Route.ComponentProps): ReactNode {
  const { id } = frame;
  const [cancelsSigning, setCancelsSigning] = useState(false);
  if (!map) {
    return (
      <ApplicationPage
        frame={frame}
        title="Map"
        intro="Each site has a map of its own. No site is listed yet."
      >
        <ButtonLink to={href("/applications/:id/lists/:list", { id, list: "sites" })}>
          Go to the sites
        </ButtonLink>
      </ApplicationPage>
    );
  }
  const params = { id, site: map.site.id };
  const isLocked = frame.state === "awaiting-signature" && !cancelsSigning;
  const saveUrl =
    href("/applications/:id/map/:site/autosave", params) + (cancelsSigning ? "?cancel-signing" : "");
  return (
    <ApplicationPage frame={frame} title={`Map of ${map.site.name}`} width="wide" edits>
      <SiteLinks map={map} to={(site) => href("/applications/:id/map/:site?", { id, site })} />
      {frame.canEdit && isLocked && (
        <ButtonRow>
          <Button
            type="button"
            look="outline"
            className="with-script"
            onClick={() => setCancelsSigning(true)}
          >
            Change the map anyway
          </Button>
        </ButtonRow>
      )}
      {frame.canEdit && !isLocked ? (
        <MapEditor key={map.site.id} map={map} id={id} saveUrl={saveUrl} />
      ) : (
        <ReadOnlyMap key={map.site.id} map={map}>
          <MapFiles params={params} drawing={drawingOf(map.values, map)} />
        </ReadOnlyMap>
      )}
    </ApplicationPage>
  );
}
