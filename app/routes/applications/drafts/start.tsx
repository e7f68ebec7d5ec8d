import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { currentPerson, requirePerson } from "#server/people";
import { farmChoiceForm, farmsOf, kindIn, openDraftId, startWithHerd } from "#server/applications";
import { form, formAction, portalOf } from "#server/platform";
import { FarmChoice } from "#app/components/applications/drafts/farm-choice.tsx";
import { KIND_QUESTIONS, KindQuestions } from "#app/components/applications/drafts/kind-questions.tsx";
import { AskForLink } from "#app/components/people/accounts/ask-for-link.tsx";
import { ActionForm, Alert, Button, Citation, Facts, Page, Submit } from "#ui";
import { withNext } from "#lib/access";
import { animalUnitTotals, type HerdEntry } from "#lib/animal-units";
import { filingType } from "#lib/completeness";
import { hasPlanProblems, readHandoff, type Handoff } from "#lib/growth";
import { formatNumber, InputError, plural } from "#lib/core";
import type { Route } from "./+types/start";

function describeHandoff({ sites, current, projected }: Handoff): string {
  const size = (herd: HerdEntry[], when: string): string[] =>
    herd.length > 0 ? [`${formatNumber(animalUnitTotals(herd).animalUnits)} AU ${when}`] : [];
  return `${[...size(current, "today"), ...size(projected, "projected")].join(" and ")}, at ${plural(sites.length, "site")}.`;
}

function addressWith(query: URLSearchParams, values: Record<string, string>): string {
  const changed = new URLSearchParams(query);
  for (const [name, value] of Object.entries(values)) changed.set(name, value);
  return `${href("/start")}?${changed.toString()}`;
}

export function loader(args: Route.LoaderArgs) {
  const portal = portalOf(args.context);
  const person = currentPerson(args);
  const query = args.url.searchParams;
  if (hasPlanProblems(query, portal.today())) throw redirect(`${href("/planner")}?${query}&show=1`);
  const handoff = readHandoff(query, portal.today());
  const herd = handoff && describeHandoff(handoff);
  const found = kindIn(query, handoff);
  if ("needs" in found) {
    const unanswered = { field: found.needs, message: `Answer “${KIND_QUESTIONS[found.needs]}”` };
    const questions = {
      carried: [...query].filter(([name]) => name !== "kind" && !(name in KIND_QUESTIONS)),
      values: Object.fromEntries(query),
      problems: query.get("kind") === "answered" ? [unanswered] : [],
    };
    return { herd, questions };
  }

  const { kind } = found;
  const farms = person ? farmsOf(portal, person) : [];
  const farm = farms.find(({ id }) => id === query.get("operation"));
  const drafts = (farm ? [farm] : farms).flatMap(({ id, name }) => {
    const draftId = openDraftId(portal, id, kind);
    return draftId ? [{ id: draftId, name }] : [];
  });
  const here = addressWith(query, {});
  const back = addressWith(query, { kind: "ask" });
  return { herd, start: { kind, farms, farm, drafts, here, back, name: handoff?.name, signedIn: !!person } };
}

export const action = formAction((args: Route.ActionArgs) => {
  const [person, portal, query] = [requirePerson(args), portalOf(args.context), args.url.searchParams];
  const handoff = readHandoff(query, portal.today());
  return form(farmChoiceForm, (farm, sent) => {
    const found = kindIn(query, handoff);
    if ("needs" in found) throw new InputError("Answer the questions that choose the kind of application.");
    const replace = sent.get("intent") === "replace";
    const { to, operationId, mustAsk } = startWithHerd(portal, person, { ...found, farm, handoff, replace });
    return redirect(mustAsk ? addressWith(query, { operation: operationId }) : to);
  });
});

type Start = NonNullable<Route.ComponentProps["loaderData"]["start"]>;

function Begin({ start, herd }: { start: Start; herd: string | undefined }): ReactNode {
  const { farms, farm, drafts, here } = start;
  if (!start.signedIn) {
    return (
      <>
        <h2>First, create an account</h2>
        <p>
          We email you a link. The account keeps your work{herd && " and your head counts"}, so that you can
          come back to it.
        </p>
        <AskForLink
          next={here}
          action={withNext(href("/sign-up"), here)}
          otherwise="Already have an account?"
        />
      </>
    );
  }
  return (
    <>
      {drafts.length > 0 && (
        <Alert tone="info" title="You have already started one">
          {drafts.map(({ id, name }) => (
            <p key={id}>
              <Link to={href("/applications/:id", { id })}>Continue the draft for {name}</Link>
            </p>
          ))}
        </Alert>
      )}
      {farm && drafts.length > 0 && herd && (
        <ActionForm intent="replace" hidden={{ operation: farm.id }}>
          <p>You can also put this herd and its dates in place of the draft's. Its other answers stay.</p>
          <Button look="outline">Replace the draft's head counts</Button>
        </ActionForm>
      )}
      {!(farm && drafts.length > 0) && (
        <ActionForm className="questions" hidden={farm && { operation: farm.id }}>
          {!farm && <FarmChoice farms={farms} name={start.name} />}
          <Submit>Start the application</Submit>
        </ActionForm>
      )}
    </>
  );
}

export default function StartPage({
  loaderData: { herd, questions, start },
}: Route.ComponentProps): ReactNode {
  if (!start) {
    return (
      <Page title="Which application do you need?" intro="Three questions at most will tell.">
        {herd && (
          <Alert tone="success" title="Your herd will be filled in for you">
            {herd}
          </Alert>
        )}
        <KindQuestions {...questions} />
      </Page>
    );
  }
  const { label, citation, guide } = filingType(start);
  const rows = [
    {
      label: "When it is due",
      value: (
        <>
          {guide.due} <Citation>{citation}</Citation>
        </>
      ),
    },
    { label: "What it holds", value: guide.holds },
    { label: "What comes next", value: guide.next },
    ...(herd ? [{ label: "Your herd", value: herd }] : []),
  ];
  return (
    <Page
      title={`Start your ${label.toLowerCase()}`}
      caption={start.farm?.name}
      back={{ to: start.back, label: "Choose another kind" }}
    >
      <Facts rows={rows} />
      <Begin start={start} herd={herd} />
    </Page>
  );
}
