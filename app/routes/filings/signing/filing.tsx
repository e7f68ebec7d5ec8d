import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import type { z } from "zod";
import type { Route } from "./+types/filing";
import { requireApplication } from "#server/applications";
import { form, formAction, noFields } from "#server/platform";
import {
  amend,
  animalTypeForm,
  clearFiling,
  correctDnrRequest,
  dnrEquivalencyForm,
  dnrLetterForm,
  dnrRequestForm,
  filingForm,
  filingPage,
  keepSigned,
  recordDnrComplete,
  recordDnrEquivalency,
  recordDnrRequest,
  recordFiling,
  recordFrameOf,
  removeDnrRequest,
  requestIdForm,
  requireFilingAccess,
  requireRouteAccess,
  signingPanel,
  takeBackDetails,
  takeBackDnrComplete,
  takeBackEquivalency,
  versionForm,
  type FilingPage,
  type Service,
} from "#server/filings";
import { DnrLetters } from "#app/components/filings/signing/dnr-letters.tsx";
import { FilingCompanion } from "#app/components/filings/signing/filing-companion.tsx";
import { SigningPanel } from "#app/components/filings/signing/signing-panel.tsx";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";
import { useRefused } from "#app/components/filings/signing/use-refused.ts";
import { ActionForm, Button, Details, More, Submit, TextField } from "#ui";
import { formatDate } from "#lib/dates";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, id } = requireRouteAccess(args, "prepare");
  const access = requireFilingAccess(portal, person, id);
  if (access.application.submissionCount === 0) throw redirect(href("/applications/:id/sign", { id }));
  const standing = signingPanel(portal, person, requireApplication(portal, person, "prepare", id));
  return { ...filingPage(portal, access), standing, frame: recordFrameOf(portal, access) };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id } = requireRouteAccess(args, "prepare");
  const { filedOn } = requireFilingAccess(portal, person, id).application;
  const today = portal.today();
  const here = href("/applications/:id/filing", { id });
  const [letters, tasks] = [`${here}#letters`, href("/applications/:id", { id })];
  const step = <Schema extends z.ZodType>(
    schema: Schema,
    service: Service<[z.output<Schema>], void>,
    next: string,
  ) =>
    form(schema, (input) => {
      service(portal, person, id, input);
      return redirect(next);
    });
  return {
    file: step(filingForm(today), recordFiling, here),
    clear: step(versionForm, clearFiling, here),
    request: step(dnrRequestForm(today, filedOn), recordDnrRequest, letters),
    correct: step(dnrRequestForm(today, filedOn), correctDnrRequest, letters),
    "take-back-answer": step(requestIdForm, takeBackDetails, letters),
    "take-back-complete": step(noFields, takeBackDnrComplete, letters),
    "take-back-equivalency": step(animalTypeForm, takeBackEquivalency, letters),
    remove: step(requestIdForm, removeDnrRequest, letters),
    complete: step(dnrLetterForm(today, filedOn), recordDnrComplete, tasks),
    equivalency: step(dnrEquivalencyForm(today), recordDnrEquivalency, letters),
    keep: step(noFields, keepSigned, tasks),
    amend: step(noFields, amend, tasks),
  };
});

function FilingForm({
  version,
}: {
  version: Pick<FilingPage["versions"][number], "number" | "filing">;
}): ReactNode {
  const hidden = { number: String(version.number) };
  return (
    <>
      <ActionForm intent="file" hidden={hidden}>
        <TextField
          name="filedOn"
          type="date"
          label="Date DNR received it"
          defaultValue={version.filing?.filedOn}
        />
        <TextField
          name="confirmation"
          label="DNR's confirmation number (optional)"
          width="medium"
          defaultValue={version.filing?.confirmation}
        />
        <Submit>Record the filing</Submit>
      </ActionForm>
      {version.filing && (
        <ActionForm intent="clear" hidden={hidden}>
          <Submit look="link">It was not filed after all</Submit>
        </ActionForm>
      )}
    </>
  );
}

export default function Filing({ loaderData: page }: Route.ComponentProps): ReactNode {
  const { frame, standing, companion, versions, canAmend } = page;
  const toFile = companion && versions[0];
  const refused = useRefused();
  return (
    <RecordPage frame={frame} title="Filing with DNR">
      <SigningPanel panel={standing} at="filing" />
      {toFile && (
        <FilingCompanion companion={companion} applicationId={frame.id}>
          <FilingForm version={toFile} />
        </FilingCompanion>
      )}
      {(frame.filedOn || page.asked.length > 0 || page.unlistedTypes.some(({ decided }) => decided)) && (
        <DnrLetters applicationId={frame.id} page={page} />
      )}
      {page.canKeepSigned && (
        <section>
          <h2>Nothing has changed</h2>
          <p>
            The {frame.noun} is open for changes, but is still as it was signed. It need not be signed again.
          </p>
          <ActionForm intent="keep">
            <Button look="outline">Keep the signed version</Button>
          </ActionForm>
        </section>
      )}
      {versions
        .filter((version) => version !== toFile)
        .map(({ number, reference, filing }) => (
          <Details
            key={`${number} ${filing?.filedOn}`}
            open={refused.number === String(number)}
            summary={`Correct the filing of ${reference} (${filing ? formatDate(filing.filedOn, "short") : "not filed"})`}
          >
            <FilingForm version={{ number, filing }} />
          </Details>
        ))}
      {canAmend && (
        <More summary="Change the signed application" open={refused.intent === "amend"}>
          <p>What was signed stays on record. After your changes it must be signed and filed again.</p>
          <ActionForm intent="amend">
            <Button look="outline">Open it for changes</Button>
          </ActionForm>
        </More>
      )}
    </RecordPage>
  );
}
