import type { ReactNode } from "react";
import { data, href, Link, redirect } from "react-router";
import { z } from "zod";
import { currentPerson } from "#server/people";
import {
  addressAfter,
  addressToAdd,
  changesDraft,
  conflictState,
  estimatesOf,
  findScreen,
  forgetParkedPage,
  herdContextsOf,
  herdPeriodOf,
  listsToAddTo,
  mayAsk,
  offeredValues,
  openApplication,
  openQuestions,
  parkedPage,
  parkPage,
  partsOf,
  readPage,
  restOfSection,
  savedState,
  savePage,
  suggestedState,
  unsavedState,
  waitingFor,
  type PageState,
} from "#server/applications";
import { field, form, formAction, portalOf } from "#server/platform";
import { AnswerList } from "#app/components/applications/drafts/answer-list.tsx";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { AcresNeeded, DaysOfStorage } from "#app/components/applications/drafts/estimates-panel.tsx";
import { AskedHere } from "#app/components/applications/drafts/asking.tsx";
import { SeeAlso } from "#app/components/applications/drafts/see-also.tsx";
import { QuestionForm } from "#app/components/applications/drafts/question-form.tsx";
import { ChangesPanel } from "#app/components/applications/reissuance/changes-panel.tsx";
import { Alert } from "#ui";
import { groupOf, listPath, holdsUp } from "#forms/engine";
import { withNext } from "#lib/access";
import type { Route } from "./+types/question";

/** The pages that a change may lead back to, by the `from` in the address. */
const ORIGINS = new Map([
  ["answers", "Check your answers"],
  ["checklist", "Checklist"],
  ["questions", "Questions for the consultant"],
]);

const originAt = (base: string, from: string): string =>
  from === "questions" ? href("/questions") : `${base}/${from}`;

function addressOf(url: URL, more: Record<string, string> = {}): string {
  const from = url.searchParams.get("from") ?? "";
  const query = new URLSearchParams({ ...(ORIGINS.has(from) && { from }), ...more }).toString();
  return query ? `${url.pathname}?${query}` : url.pathname;
}

export function loader(args: Route.LoaderArgs) {
  const { params, url } = args;
  const { portal, person, id, application, frame } = openApplication(args, "view");
  const base = href("/applications/:id", { id });
  const screen = findScreen(application, params, portal.today());
  const { page, list, exists } = screen;
  const parts = partsOf(screen).map((part) => {
    const period = herdPeriodOf(part);
    return {
      ...part,
      importTo:
        period && href("/applications/:id/herd/:period/:site?", { id, period, site: screen.answers.id }),
    };
  });
  const applies = screen.answers.shows(page) && parts.some(({ fields }) => fields.length > 0);
  if (!applies || !(exists || (screen.adds && frame.canEdit))) throw redirect(base);

  const parked = frame.canEdit
    ? parkedPage(portal, frame.id, params, url.searchParams.get("resume") ?? "", person)
    : undefined;
  const from = url.searchParams.get("from") ?? "";
  const ownList = list && screen.section.lists?.includes(list) ? list : undefined;
  const back = ORIGINS.has(from)
    ? { to: originAt(base, from), label: ORIGINS.get(from) ?? "" }
    : ownList && {
        to: href("/applications/:id/lists/:list", { id, list: ownList.id }),
        label: ownList.title,
      };
  const changes =
    frame.canEdit && screen.section.part === "changes" ? changesDraft(portal, application) : undefined;
  const aboutLiquid = page.questions.some((question) => question.id.startsWith("liquid"));
  return {
    frame,
    back,
    days: aboutLiquid ? estimatesOf(application) : undefined,
    acres: list?.id === "land" ? estimatesOf(application) : undefined,
    title: exists || !list ? screen.title : `Add a ${list.noun}`,
    resumed: parked !== undefined,
    mapAt:
      portal.settings.maps &&
      exists &&
      !screen.answers.typed.township &&
      page.questions.some((question) => question.id === "township")
        ? href("/applications/:id/map/:site?", { id, site: screen.answers.id })
        : undefined,
    summary: frame.canEdit
      ? undefined
      : (page.parts ?? [page]).map((part) => groupOf({ ...screen, page: part, title: part.title })),
    changes,
    // An entry leads back to its list, which has these links.
    rest: ownList ? [] : restOfSection(screen.answers.farm, screen.path),
    asked: (frame.canEdit ? openQuestions(portal, application) : []).filter(
      ({ entryId, question }) =>
        entryId === screen.answers.id && page.questions.some((each) => each.id === question),
    ),
    state: parked
      ? unsavedState(screen, parked, [])
      : suggestedState(savedState(screen, url.searchParams.has("check")), {
          ...offeredValues(screen),
          ...changes?.suggestions,
        }),
    form: {
      parts,
      herds: herdContextsOf(screen),
      adds: listsToAddTo(screen).map((each) => ({ id: each.id, noun: each.noun })),
      mayAsk: mayAsk(application),
      url: addressOf(url),
      // A stray keystroke must not cancel a request to sign.
      autosaveUrl:
        frame.state === "awaiting-signature"
          ? undefined
          : href("/applications/:id/autosave/:page/:entry?", params),
    },
  };
}

type SentBack = ReturnType<typeof data<{ state: PageState }>>;

export const action = formAction(
  (args: Route.ActionArgs): ((sent: FormData) => Promise<Response | SentBack>) => {
    const { params, url } = args;
    if (!currentPerson(args)) {
      return (sent) => {
        const resume = parkPage(portalOf(args.context), params.id, params, sent);
        return Promise.resolve(redirect(withNext(href("/sign-in"), addressOf(url, { resume }))));
      };
    }
    const { portal, person, id, application } = openApplication(args, "prepare");
    return async (sent) => {
      const before = findScreen(application, params, portal.today());
      const typed = readPage(sent, before.page);
      const saved = await form(z.object({ intent: field.optionalText() }), ({ intent }) => ({
        intent,
        ...savePage(portal, person, id, params, typed),
      }))(sent);
      if ("data" in saved)
        return data({ state: unsavedState(before, typed, saved.data.problems) }, saved.init ?? undefined);
      const screen = findScreen(saved.application, params, portal.today());
      if (saved.conflicts.length > 0)
        return data({ state: conflictState(screen, typed, saved.conflicts) }, 409);

      forgetParkedPage(portal, id, url.searchParams.get("resume"), person);
      const base = href("/applications/:id", { id });
      if (saved.intent === "return") return redirect(base);
      if (saved.intent === "stay") return redirect(addressOf(url));
      if (saved.intent === "ask") return redirect(href("/applications/:id/ask/:page/:entry?", params));
      // A further entry that was left blank is not wanted after all.
      const others = screen.list && !screen.exists && screen.answers.entries(screen.list.id).length > 0;
      if (screen.list && others && saved.intent.startsWith("continue"))
        return redirect(
          addressAfter({ portal, person }, saved.application, listPath(screen.list), saved.intent),
        );
      if (holdsUp(screen, waitingFor(portal, person, saved.application)))
        return redirect(addressOf(url, { check: "1" }));
      const addTo = listsToAddTo(screen).find((list) => saved.intent === `add-${list.id}`);
      if (addTo) return redirect(addressToAdd(saved.application, addTo));
      const from = url.searchParams.get("from") ?? "";
      return redirect(
        ORIGINS.has(from)
          ? originAt(base, from)
          : addressAfter({ portal, person }, saved.application, screen.path, saved.intent),
      );
    };
  },
);

export default function Question({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { frame, back, title, resumed, summary, changes, asked, form } = loaderData;
  const { state } = actionData && "state" in actionData ? actionData : loaderData;
  return (
    <ApplicationPage frame={frame} title={title} edits {...(back && { back })}>
      {resumed && !actionData && (
        <Alert tone="warning" title="Here is what you typed before you were signed out">
          <p>It is not saved yet. Check it, then save the page.</p>
        </Alert>
      )}
      {summary && !actionData ? (
        summary.map((group) => (
          <section key={group.title}>
            {summary.length > 1 && <h2>{group.title}</h2>}
            <AnswerList group={group} />
          </section>
        ))
      ) : (
        <>
          <AskedHere asked={asked} />
          {changes && <ChangesPanel draft={changes} />}
          <DaysOfStorage estimates={loaderData.days} frame={frame} />
          <AcresNeeded estimates={loaderData.acres} />
          {loaderData.mapAt && (
            <p>
              <Link to={loaderData.mapAt}>Find the site on the map</Link>, and the portal suggests its county,
              town and legal description.
            </p>
          )}
          <QuestionForm key={state.key} state={state} {...form} />
        </>
      )}
      <SeeAlso base={href("/applications/:id", frame)} links={loaderData.rest} />
    </ApplicationPage>
  );
}
