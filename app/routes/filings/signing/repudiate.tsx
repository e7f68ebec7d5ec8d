import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import type { Route } from "./+types/repudiate";
import { form, formAction, notFound } from "#server/platform";
import { receiptOf, recordFrameOf, repudiate, repudiationForm, requireRouteAccess } from "#server/filings";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";
import { ActionForm, Alert, Submit, TextArea } from "#ui";
import { formatMoment } from "#lib/dates";

/** Only the person whose name is on the signature may open this page. */
function requireSigner(args: Route.LoaderArgs | Route.ActionArgs) {
  const access = requireRouteAccess(args, "view");
  const { summary } = receiptOf(access.portal, access.id, Number(args.params.number));
  return summary.signerId === access.person.id ? { ...access, ...summary, id: access.id } : notFound();
}

export function loader(args: Route.LoaderArgs) {
  const access = requireSigner(args);
  return {
    frame: recordFrameOf(access.portal, access),
    signed: `${access.reference} was signed in your name on ${formatMoment(access.submittedAt)}.`,
  };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id, number } = requireSigner(args);
  return form(repudiationForm, ({ reason }) => {
    repudiate(portal, person, id, number, reason);
    return redirect(href("/applications/:id/submissions/:number", args.params));
  });
});

export default function Repudiate({
  loaderData: { frame, signed },
  params,
}: Route.ComponentProps): ReactNode {
  const back = { to: href("/applications/:id/submissions/:number", params), label: "Receipt" };
  return (
    <RecordPage frame={frame} back={back} title="Repudiate the signature" intro={signed}>
      <p>
        Do this if you did not sign it, or did not mean to. If someone else may know your password,{" "}
        <Link to={href("/account")}>change it</Link> as well.
      </p>
      <Alert tone="warning" title={`This withdraws the ${frame.noun}, and cannot be undone`}>
        <p>It will no longer count toward any deadline. The copy of record is kept, marked as repudiated.</p>
      </Alert>
      <ActionForm>
        <TextArea
          name="reason"
          label="What happened?"
          hint="The farm's people and any reviewer will read this."
        />
        <Submit look="danger">Repudiate the signature</Submit>
      </ActionForm>
    </RecordPage>
  );
}
