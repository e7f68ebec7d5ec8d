import type { ReactNode } from "react";
import { Link } from "react-router";
import type { FieldRow, TableQuery } from "#server/standards";
import { Advice, Citation, OutcomeTag, ScrollTable } from "#ui";
import { formatNumber } from "#lib/core";

/** `descending` columns start with their largest value. */
export const SORTS: {
  sort: TableQuery["sort"];
  label: string;
  order: string;
  number?: boolean;
  descending?: boolean;
}[] = [
  { sort: "field", label: "Field", order: "Name" },
  { sort: "outcome", label: "Outcome", order: "Failures first" },
  { sort: "acres", label: "Acres", order: "Largest first", number: true, descending: true },
  { sort: "soil", label: "Soil loss / T", order: "Most over T first", number: true, descending: true },
  { sort: "bedrock", label: "Bedrock", order: "Shallowest bedrock first", number: true },
];

const MISSING_SHOWN = 3;

function WhatToDo({ open, missing, notes }: FieldRow): ReactNode {
  const more = missing.length - MISSING_SHOWN;
  return (
    <>
      {open.map(({ message, fix, citation }, index) => (
        <p key={index}>
          <Advice>{message}</Advice> <Citation>{citation}</Citation>{" "}
          {fix && (
            <strong>
              <Advice>{fix}</Advice>
            </strong>
          )}
        </p>
      ))}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {missing.length > 0 && (
        <p className="muted">
          Still needed: {missing.slice(0, MISSING_SHOWN).join("; ")}
          {more > 0 && `; and ${more} more`}.
        </p>
      )}
    </>
  );
}

function Measure({ label, text }: { label: string; text: string | undefined }): ReactNode {
  return (
    <td className={text ? "number field-table__measure" : "number field-table__blank"} data-label={label}>
      {text}
    </td>
  );
}

const shown = (value: number | undefined): string | undefined =>
  value === undefined ? undefined : formatNumber(value);

interface Props {
  caption: string;
  rows: FieldRow[];
  /** Without these, as in a preview, nothing is a link. */
  links?: {
    query: TableQuery;
    toField: (id: string) => string;
    toSort: (sort: TableQuery["sort"], reverse: boolean) => string;
  };
}

export function FieldTable({ caption, rows, links }: Props): ReactNode {
  return (
    <div className="field-table">
      <ScrollTable caption={caption} hideCaption stacked>
        <thead>
          <tr>
            {SORTS.map(({ sort, label, number, descending = false }) => {
              const active = links?.query.sort === sort;
              const direction = descending === links?.query.reverse ? "ascending" : "descending";
              return (
                <th
                  key={sort}
                  scope="col"
                  className={number ? "number" : undefined}
                  aria-sort={active ? direction : undefined}
                >
                  {links ? (
                    <Link to={links.toSort(sort, active && !links.query.reverse)} preventScrollReset>
                      {label}
                    </Link>
                  ) : (
                    label
                  )}
                </th>
              );
            })}
            <th scope="col">What to do</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <th scope="row">{links ? <Link to={links.toField(row.id)}>{row.field}</Link> : row.field}</th>
              <td className="field-table__outcome">
                <OutcomeTag outcome={row.outcome} />
                {row.unconfirmed && <div className="small muted">unconfirmed</div>}
              </td>
              <Measure label="Acres" text={shown(row.acres)} />
              <Measure
                label="Soil loss / T"
                text={
                  row.soilLoss === undefined
                    ? undefined
                    : `${formatNumber(row.soilLoss)} / ${shown(row.tolerableLoss) ?? "?"}`
                }
              />
              <Measure
                label="Bedrock"
                text={typeof row.bedrockFt === "number" ? `${formatNumber(row.bedrockFt)} ft` : undefined}
              />
              <td className="field-table__advice">
                <WhatToDo {...row} />
              </td>
            </tr>
          ))}
        </tbody>
      </ScrollTable>
    </div>
  );
}
