import type { ReactNode } from "react";
import { href } from "react-router";
import { requirePerson } from "#server/people";
import { applicationImport, farmsOf } from "#server/applications";
import { importAction, portalOf } from "#server/platform";
import { FarmChoice } from "#app/components/applications/drafts/farm-choice.tsx";
import { UploadForm } from "#app/components/imports/import-forms.tsx";
import { Page, Submit } from "#ui";
import type { Route } from "./+types/import";

export function loader(args: Route.LoaderArgs) {
  return { farms: farmsOf(portalOf(args.context), requirePerson(args)) };
}

export const action = importAction((args: Route.ActionArgs) =>
  applicationImport(portalOf(args.context), requirePerson(args)),
);

export default function Import({ loaderData: { farms } }: Route.ComponentProps): ReactNode {
  return (
    <Page
      title="Import an application"
      intro="Start a draft from the answers that this portal, or another copy of it, exported."
      back={{ to: href("/start"), label: "Start an application" }}
    >
      <UploadForm
        className="questions"
        accept=".json,application/json"
        label="Application file"
        hint="Usually application.json. It holds no drawings or plans, so attach those afterward."
      >
        <FarmChoice farms={farms} />
        <Submit>Import it</Submit>
      </UploadForm>
    </Page>
  );
}
