import type { ReactNode } from "react";
import { href, Link, redirect, useSearchParams } from "react-router";
import { structureForm, structureList } from "#server/log";
import { requireVisit } from "#server/people";
import { formAction } from "#server/platform";
import { TodayLink } from "#app/components/log/log-links.tsx";
import { RecordFields } from "#app/components/log/record-fields.tsx";
import { ActionForm, Page, Panel, Submit } from "#ui";
import { describeEntry } from "#lib/log";
import type { Route } from "./+types/structures";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, params } = requireVisit(args);
  return structureList(portal, person, params.id);
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, params } = requireVisit(args);
  return structureForm(portal, person, params.id, () =>
    redirect(href("/operations/:id/log/structures", params)),
  );
});

export default function Structures({ loaderData }: Route.ComponentProps): ReactNode {
  const { operation, today, structures, proposed } = loaderData;
  const { id } = operation;
  const name = useSearchParams()[0].get("name") ?? undefined;
  const naming = (name: string): string => `?${new URLSearchParams({ name }).toString()}#add`;
  return (
    <Page
      title="Liquid storage structures"
      caption={operation.name}
      intro="List each pit, lagoon or tank that holds liquid manure or wastewater. Each is inspected weekly."
      back={{ to: href("/operations/:id/log", { id }), label: "Back to the log" }}
    >
      {structures.length + proposed.length > 0 && (
        <>
          <ul className="rows">
            {structures.map(({ rootId, since, ...structure }) => (
              <li key={structure.structureId}>
                <p>{describeEntry({ kind: "structure", date: since, ...structure }, [])}</p>
                <Link
                  to={
                    rootId
                      ? href("/operations/:id/log/entries/:entryId", { id, entryId: rootId })
                      : naming(structure.name)
                  }
                >
                  Set the limits of {structure.name}, or close it
                </Link>
              </li>
            ))}
            {proposed.map((each) => (
              <li key={each}>
                <p>{each} is proposed in your application.</p>
                <Link to={naming(each)}>{each} is built now</Link>
              </li>
            ))}
          </ul>
          <p>
            <TodayLink id={id} look="outline" />
          </p>
        </>
      )}
      <Panel title={name ?? "Add a structure"} id="add">
        <ActionForm key={[name, ...structures.map(({ rootId }) => rootId)].join()}>
          <RecordFields kind="structure" today={today} structures={[]} typed={{ name }} />
          <Submit>Save the structure</Submit>
        </ActionForm>
      </Panel>
    </Page>
  );
}
