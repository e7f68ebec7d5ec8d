import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import {
  addressToAdd,
  estimatesOf,
  findList,
  listAction,
  listView,
  mayAsk,
  openApplication,
  restOfSection,
  tableView,
} from "#server/applications";
import { formAction, parkedForm } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { AcresNeeded, DaysOfStorage } from "#app/components/applications/drafts/estimates-panel.tsx";
import { AskButton } from "#app/components/applications/drafts/asking.tsx";
import { ContinueButton } from "#app/components/applications/drafts/continue-button.tsx";
import { EntryCards } from "#app/components/applications/drafts/entry-cards.tsx";
import { ListTable } from "#app/components/applications/drafts/list-table.tsx";
import { PastedRowsPreview, PasteRows } from "#app/components/applications/drafts/pasted-rows.tsx";
import { SavingForm } from "#app/components/applications/drafts/saving-form.tsx";
import { SeeAlso } from "#app/components/applications/drafts/see-also.tsx";
import { readAnswers } from "#forms";
import { listPath } from "#forms/engine";
import { Button, ButtonLink, ButtonRow, CheckboxField } from "#ui";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, id, application, frame } = openApplication(args, "view");
  const [list, query] = [findList(application, args.params.list), args.url.searchParams];
  if (list.managedAt && !frame.canEdit)
    throw redirect(`${href("/applications/:id", frame)}/${list.managedAt}`);
  const showing = {
    page: Number(query.get("page")),
    checked: query.has("check"),
    parked: parkedForm(person.id, args.url)?.values,
  };
  const table = frame.canEdit ? tableView(application, list, portal.today(), showing) : undefined;
  const view = listView(
    application,
    list.id,
    portal.today(),
    table?.rows.map((row) => row.id),
  );
  if (!view) throw redirect(href("/applications/:id", frame));
  return {
    frame,
    ...view,
    mayAsk: !list.managedAt && mayAsk(application),
    addTo: addressToAdd(application, list),
    table,
    rest: restOfSection(readAnswers(application, portal.today()), listPath(list)),
    estimates: ["structures", "land"].includes(list.id) ? estimatesOf(application) : undefined,
    // A stray keystroke must not cancel a request to sign.
    autosaveUrl:
      frame.state === "awaiting-signature"
        ? undefined
        : href("/applications/:id/autosave/:page/:entry?", { id, page: "lists", entry: list.id }),
  };
}

export const action = formAction((args: Route.ActionArgs) =>
  listAction(openApplication(args, "prepare"), args.params.list, args.url),
);

/** A link would lose what was typed without script. */
const turnTo = (page: number, label: string): ReactNode => (
  <Button name="intent" value={`page-${page}`} look="link">
    {label}
  </Button>
);

export default function ListPage({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { frame, list, entries, statedNone, hasKinds, addTo, autosaveUrl, estimates } = loaderData;
  const base = href("/applications/:id", params);
  const url = href("/applications/:id/lists/:list", params);
  if (actionData && "preview" in actionData) {
    return (
      <ApplicationPage
        frame={frame}
        title="Check the rows"
        back={{ to: url, label: list.title }}
        width="wide"
        edits
      >
        <PastedRowsPreview {...actionData} back={url} />
      </ApplicationPage>
    );
  }

  const { table } = actionData && "table" in actionData ? actionData : loaderData;
  const empty = entries.length === 0;
  const cards = (
    <EntryCards entries={entries} params={params} canEdit={frame.canEdit} judged={!list.managedAt} />
  );
  if (!table) {
    return (
      <ApplicationPage frame={frame} title={list.title} intro={list.intro}>
        {cards}
        {empty && <p>{statedNone ? `${list.none}.` : "None are listed."}</p>}
        <SeeAlso base={base} links={loaderData.rest} />
      </ApplicationPage>
    );
  }

  const fits = table.columns.length > 0;
  const pageOf = (entryId: string): string =>
    `${base}/${entries.find(({ id }) => id === entryId)?.pages[0]?.path ?? ""}`;
  return (
    <ApplicationPage
      frame={frame}
      title={list.title}
      intro={list.intro}
      width={fits ? "wide" : "narrow"}
      edits
    >
      {list.id === "land" ? (
        <AcresNeeded estimates={estimates} />
      ) : (
        <DaysOfStorage estimates={estimates} frame={frame} />
      )}
      {fits && (
        <PasteRows
          key={list.id}
          action={list.managedAt && `${base}/${list.managedAt}/import`}
          headings={table.columns.map(({ heading }) => heading)}
          open={actionData !== undefined && "problems" in actionData}
        />
      )}
      <SavingForm
        key={table.state.key}
        state={table.state}
        url={`${url}?page=${table.page}`}
        autosaveUrl={autosaveUrl}
      >
        {({ values }) => (
          <>
            <div className={fits ? "narrow-only" : undefined}>
              {cards}
              <ButtonRow>
                <ButtonLink to={addTo} look="outline">
                  Add {empty ? "a" : "another"} {list.noun}
                </ButtonLink>
              </ButtonRow>
            </div>
            {fits && (
              <div className="wide-only">
                <ListTable table={table} title={list.title} values={values} params={params} pageOf={pageOf} />
              </div>
            )}
            {hasKinds && (
              <p>
                <Link to={href("/applications/:id/inventory", params)}>Choose from the usual kinds</Link>
              </p>
            )}
            {empty && list.none && (
              <div className="usa-form-group">
                <CheckboxField name="none" label={list.none} defaultChecked={statedNone} />
              </div>
            )}
            <ButtonRow>
              <ContinueButton />
              {fits && (
                <Button name="intent" value="add-row" look="outline" className="wide-only">
                  Save and add a row
                </Button>
              )}
              {loaderData.mayAsk && <AskButton />}
            </ButtonRow>
            {table.pages > 1 && (
              <nav className="button-row" aria-label="Pages of the list">
                {table.page > 1 && turnTo(table.page - 1, "Previous page")}
                <span>
                  Page {table.page} of {table.pages}
                </span>
                {table.page < table.pages && turnTo(table.page + 1, "Next page")}
              </nav>
            )}
          </>
        )}
      </SavingForm>
      <SeeAlso base={base} links={loaderData.rest} />
    </ApplicationPage>
  );
}
