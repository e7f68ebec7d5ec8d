import type { ReactNode } from "react";
import { Form, href, Link } from "react-router";
import {
  fieldTable,
  screenedAt,
  type FieldTable as Table,
  type Shown,
  type TableQuery,
} from "#server/standards";
import { CropYear } from "#app/components/standards/screening/crop-year.tsx";
import { FieldTable, SORTS } from "#app/components/standards/screening/field-table.tsx";
import { findingsLink, linkIn } from "#app/components/standards/screening/links.ts";
import { ScreenedPage } from "#app/components/standards/screening/screened-page.tsx";
import { Alert, Button, ButtonLink, ButtonRow, SelectField, TextField } from "#ui";
import { formatNumber, OUTCOME_LABELS, plural, type Outcome } from "#lib/core";
import type { Route } from "./+types/fields";

export function loader(args: Route.LoaderArgs) {
  const query = args.url.searchParams;
  const { frame, screening } = screenedAt(args);
  const { fields, hasFields, cropYear, notScreened } = screening();
  const imported = Math.floor(Number(query.get("imported"))) || 0;
  return { frame, hasFields, cropYear, table: fieldTable(fields, query), imported, caveat: notScreened };
}

function tableLink(shown: Shown, { sort, reverse, show, search, page }: TableQuery): string {
  const query = {
    ...(sort !== "outcome" && { sort }),
    ...(reverse && { reverse: "1" }),
    ...(show && { show }),
    ...(search && { search }),
    ...(page > 1 && { page: String(page) }),
  };
  return linkIn(shown, href("/applications/:id/fields", { id: shown.applicationId }), query);
}

function Listing({ table, shown }: { table: Table; shown: Shown }): ReactNode {
  const { query, counts, total, found, pages, rows } = table;
  const to = (change: Partial<TableQuery>): string => tableLink(shown, { ...query, page: 1, ...change });
  const filters = [
    ["", total] as const,
    ...(Object.entries(counts) as [Outcome, number][]).filter(([, count]) => count > 0),
  ];
  return (
    <>
      <ul className="chips" aria-label="Show">
        {filters.map(([show, count]) => (
          <li key={show}>
            <Link
              to={to({ show })}
              aria-current={query.show === show ? "true" : undefined}
              preventScrollReset
            >
              {show ? OUTCOME_LABELS[show] : "All"} <strong>{formatNumber(count)}</strong>
            </Link>
          </li>
        ))}
      </ul>
      <Form className="filter-bar" key={to({})} role="search" preventScrollReset>
        {shown.submission && <input type="hidden" name="submission" value={shown.submission} />}
        {query.show && <input type="hidden" name="show" value={query.show} />}
        <TextField name="search" type="search" label="Find a field" defaultValue={query.search} />
        <SelectField
          name="sort"
          label="Order"
          choices={SORTS.map(({ sort, order }) => ({ value: sort, label: order }))}
          defaultValue={query.sort}
        />
        <Button look="outline">Apply</Button>
      </Form>
      {found === 0 ? (
        <p role="status">No field matches.</p>
      ) : (
        <FieldTable
          caption="Fields and their findings"
          rows={rows}
          links={{
            query,
            toField: (id) => findingsLink(shown, "fields", id),
            toSort: (sort, reverse) => to({ sort, reverse }),
          }}
        />
      )}
      {pages > 1 && (
        <nav className="button-row" aria-label="Pages">
          {query.page > 1 && <Link to={to({ page: query.page - 1 })}>Previous</Link>}
          <span>
            Page {query.page} of {pages}
          </span>
          {query.page < pages && <Link to={to({ page: query.page + 1 })}>Next</Link>}
        </nav>
      )}
    </>
  );
}

export default function Fields({
  loaderData: { frame, hasFields, cropYear, table, imported, caveat },
}: Route.ComponentProps): ReactNode {
  const { id, shown } = frame;
  const fileAt = (file: string): string =>
    linkIn(shown, href("/applications/:id/fields/download/:file", { id, file }));
  const empty = table.total === 0;
  const intro = empty
    ? "List the fields that you spread on, and each is screened against the state's standards. This is optional."
    : undefined;
  return (
    <ScreenedPage frame={frame} title="Fields" width="wide" intro={intro}>
      {imported > 0 && <Alert tone="success" title={`Imported ${plural(imported, "field")}`} announce />}
      {!empty && <CropYear year={cropYear} frame={frame} />}
      {!hasFields && <p>The application says that no manure is spread on land, so no field is screened.</p>}
      {frame.canEdit && hasFields && (
        <ButtonRow>
          <ButtonLink
            look={empty ? "primary" : "outline"}
            to={href("/applications/:id/fields/import", { id })}
          >
            Import a spreadsheet
          </ButtonLink>
          <ButtonLink look="outline" to={href("/applications/:id/fields/new", { id })}>
            Add a field
          </ButtonLink>
          <ButtonLink
            look="outline"
            className="wide-only"
            to={href("/applications/:id/lists/:list", { id, list: "fields" })}
          >
            Edit in a table
          </ButtonLink>
        </ButtonRow>
      )}
      {!empty && (
        <>
          <Listing table={table} shown={shown} />
          <p className="small muted">{caveat}</p>
          <p>
            Download the fields with their findings as{" "}
            <Link to={fileAt("fields.xlsx")} reloadDocument>
              Excel
            </Link>{" "}
            or{" "}
            <Link to={fileAt("fields.csv")} reloadDocument>
              CSV
            </Link>
            . You can edit either and import it again.
          </p>
        </>
      )}
      <p>
        <Link to={findingsLink(shown)}>Findings for sites and storage</Link>
      </p>
    </ScreenedPage>
  );
}
