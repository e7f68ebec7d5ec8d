import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { z } from "zod";
import { requirePerson, requireVisit } from "#server/people";
import { form, formAction, portalOf } from "#server/platform";
import {
  complianceForm,
  issueNotice,
  openNotice,
  recordCompliance,
  removeNotice,
  startVariance,
  viewNotice,
} from "#server/standards";
import { AnswerList } from "#app/components/applications/drafts/answer-list.tsx";
import { DeadlineTimeline } from "#app/components/deadlines/timeline.tsx";
import { Compliance, DraftActions, Variances } from "#app/components/standards/notices/notice-parts.tsx";
import { RemoveForm } from "#app/components/standards/screening/remove-form.tsx";
import { Determinations, Findings } from "#app/components/standards/screening/results.tsx";
import { Alert, Page } from "#ui";
import type { Route } from "./+types/notice";

export function loader(args: Route.LoaderArgs) {
  const portal = portalOf(args.context);
  const open = openNotice(portal, requirePerson(args), "view-record", args.params);
  return { name: open.operation.name, notice: viewNotice(portal, open), today: portal.today() };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, params } = requireVisit(args);
  const open = openNotice(portal, person, "view-record", params);
  const button = (act: () => void, to = open.path) => form(z.object({}), () => (act(), redirect(to)));
  return {
    ask: form(z.object({}), () => {
      const address = { ...params, varianceId: startVariance(portal, person, params) };
      return redirect(href("/operations/:id/notices/:noticeId/variances/:varianceId/answers", address));
    }),
    issue: button(() => issueNotice(portal, person, params)),
    complied: form(complianceForm(portal, open), ({ compliedOn }) => {
      recordCompliance(portal, person, params, compliedOn);
      return redirect(open.path);
    }),
    reopen: button(() => recordCompliance(portal, person, params, null)),
    remove: button(() => removeNotice(portal, person, params), href("/operations/:id/notices", params)),
  };
});

export default function Notice({
  loaderData: { name, notice, today },
  params,
}: Route.ComponentProps): ReactNode {
  const { title, status, standards, deadlines, determinations, findings, answers, may } = notice;
  return (
    <Page
      title={title}
      caption={name}
      intro={standards.join("; ")}
      back={{ to: href("/operations/:id/notices", params), label: "Notices and variances" }}
    >
      {status === "issued" && (
        <p>
          <Link to={href("/operations/:id/notices/:noticeId/letter.pdf", params)} reloadDocument>
            Download the notice
          </Link>
        </p>
      )}
      {status === "drafted" ? (
        <DraftActions notice={notice} />
      ) : (
        <section>
          <h2>Dates</h2>
          {notice.varied && (
            <Alert
              tone="success"
              title="DNR granted a variance, so this notice's compliance date no longer applies"
            >
              <p>
                An amended notice follows. When it comes,{" "}
                <Link to={href("/operations/:id/notices", params)}>record it as a new notice</Link>, so that
                its date is tracked.
              </p>
            </Alert>
          )}
          {deadlines.length === 0 && !notice.varied && (
            <p>Give the notice's dates below, and they join the farm's deadlines.</p>
          )}
          <DeadlineTimeline deadlines={deadlines} today={today} />
          {!notice.varied && <Compliance notice={notice} />}
        </section>
      )}
      <h2>Cost sharing</h2>
      <Determinations determinations={determinations} />
      <h2>Does the notice follow the rule?</h2>
      <p>
        These checks judge the notice, not the farm. A flaw does not cancel it: raise the flaw with its
        sender, and meet the date.
      </p>
      <Findings findings={findings} />
      {status !== "drafted" && <Variances notice={notice} />}
      <h2>Answers</h2>
      {answers.map(({ group, changeAt }) => (
        <section key={group.path}>
          <h3>{group.title}</h3>
          <AnswerList group={group} changeAt={changeAt} />
        </section>
      ))}
      {may.record && status !== "issued" && (
        <RemoveForm intent="remove" summary="Remove this notice">
          Remove it and its dates
        </RemoveForm>
      )}
    </Page>
  );
}
