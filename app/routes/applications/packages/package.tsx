import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { requireVisit } from "#server/people";
import {
  openApplication,
  packageView,
  requestPackage,
  requireSubject,
  type PackageView,
} from "#server/applications";
import { form, formAction, noFields } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { PackagePanel } from "#app/components/applications/packages/package-panel.tsx";
import { ConcernList } from "#app/components/filings/signing/concern-list.tsx";
import { Alert, Page } from "#ui";
import { formatDate } from "#lib/dates";
import { plural } from "#lib/core";
import type { Route } from "./+types/package";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  const subject = requireSubject(portal, person, args.params.id, args.url.searchParams.get("submission"));
  return { ...packageView(portal, subject), frame: subject.member && openApplication(args, "view").frame };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person } = requireVisit(args);
  const subject = requireSubject(portal, person, args.params.id, args.url.searchParams.get("submission"));
  return form(noFields, () => {
    requestPackage(portal, person, subject);
    return redirect(href("/applications/:id/package", args.params) + args.url.search);
  });
});

const LISTED = 6;

function Readiness({ view, id }: { view: PackageView & { frame: unknown }; id: string }): ReactNode {
  const base = href("/applications/:id", { id });
  const { signed, missing, mode } = view;
  if (signed?.repudiated) {
    return (
      <Alert
        tone="error"
        title="The signer has repudiated this signature. Do not file or rely on this package."
      />
    );
  }
  if (signed?.filedOn)
    return <Alert tone="success" title={`${signed.reference} was filed on ${formatDate(signed.filedOn)}`} />;
  if (signed) {
    return (
      <Alert tone="warning" title={`${signed.reference} is signed, and not filed yet`}>
        <p>
          Downloading it does not file it. File it in DNR's ePermitting system, then record the date in the
          portal. {Boolean(view.frame) && <Link to={base}>See what to do next</Link>}
        </p>
      </Alert>
    );
  }
  if (missing.length === 0) {
    return (
      <Alert
        tone="info"
        title={view.concerns.length > 0 ? "It is not signed yet" : "Nothing is missing, but it is not signed"}
      >
        <p>
          Read the package through, then{" "}
          <Link to={href("/applications/:id/sign", { id })}>have it signed</Link>.{" "}
          {mode === "agency" ? "Signing submits it." : "The signed package is the one to file with DNR."}
        </p>
      </Alert>
    );
  }
  return (
    <Alert
      tone="warning"
      title={`It will be marked as a draft: ${plural(missing.length, "item is", "items are")} missing`}
    >
      <ul>
        {missing.slice(0, LISTED).map(({ id: itemId, title, takesFiles }) => (
          <li key={itemId}>
            <Link to={takesFiles ? href("/applications/:id/documents/:itemId", { id, itemId }) : base}>
              {title}
            </Link>
          </li>
        ))}
        {missing.length > LISTED && (
          <li>
            <Link to={href("/applications/:id/documents", { id })}>and {missing.length - LISTED} more</Link>
          </li>
        )}
      </ul>
    </Alert>
  );
}

export default function Package({ loaderData: view, params }: Route.ComponentProps): ReactNode {
  const { frame, signed, others } = view;
  const page = {
    title: signed ? "The signed package" : "Your package",
    intro: "The forms, the checklist and every attachment, in one document.",
    children: (
      <>
        <Readiness view={view} id={params.id} />
        <ConcernList concerns={view.concerns} title="A reviewer is likely to ask about this" />
        <PackagePanel view={view} />
        {others.length > 0 && (
          <section>
            <h2>{signed ? "Other signed versions" : "Signed versions"}</h2>
            <ul className="rows">
              {others.map(({ id, label }) => (
                <li key={id}>
                  <Link to={`${href("/applications/:id/package", params)}?submission=${id}`}>{label}</Link>
                </li>
              ))}
            </ul>
          </section>
        )}
      </>
    ),
  };
  if (frame) return <ApplicationPage frame={frame} {...page} />;
  return (
    <Page caption={view.about} back={{ to: href("/staff/review/:id", params), label: "Review" }} {...page} />
  );
}
