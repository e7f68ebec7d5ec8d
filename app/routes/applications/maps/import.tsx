import type { ReactNode } from "react";
import { href } from "react-router";
import { openApplication } from "#server/applications";
import { findMap, MAP_FILE_HINT, shapesImport } from "#server/applications/maps";
import { importAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { ShapesPreviewForm } from "#app/components/applications/maps/shapes-preview.tsx";
import { UploadForm } from "#app/components/imports/import-forms.tsx";
import { Submit } from "#ui";
import type { Route } from "./+types/import";

export function loader(args: Route.LoaderArgs) {
  const { application, frame } = openApplication(args, "prepare");
  return { frame, siteName: findMap(application, args.params.site).site.name, hint: MAP_FILE_HINT };
}

export const action = importAction((args: Route.ActionArgs) => {
  const { portal, person, application } = openApplication(args, "prepare");
  return shapesImport(portal, person, application, args.params.site);
});

export default function ImportShapes({
  loaderData: { frame, siteName, hint },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const page = {
    frame,
    back: { to: href("/applications/:id/map/:site?", params), label: "Map" },
    edits: true,
  };
  if (actionData && "preview" in actionData) {
    return (
      <ApplicationPage {...page} title={`Check the shapes for ${siteName}`}>
        <ShapesPreviewForm {...actionData} />
      </ApplicationPage>
    );
  }
  return (
    <ApplicationPage
      {...page}
      title={`Import shapes for ${siteName}`}
      intro="Use a file from Google Earth, your engineer or your county's map office. Next you say what each shape is."
    >
      <UploadForm label="Map file" hint={hint} accept=".kml,.kmz,.geojson,.json,.zip">
        <Submit>Continue</Submit>
      </UploadForm>
    </ApplicationPage>
  );
}
