import type { ReactNode } from "react";
import { LIMIT_LABELS, type Headroom, type Outlook } from "#lib/growth";
import { formatNumber } from "#lib/core";
import { Advice, Citation, Details, ScrollTable } from "#ui";

function HeadroomTable({ caption, rows }: { caption: string; rows: Headroom["rows"] }): ReactNode {
  return (
    <ScrollTable
      caption={caption}
      hideCaption
      columns={["Animal type", { number: "More head" }, "Limited by"]}
    >
      {rows.map(({ label, head, limitedBy, ifCalvesCount }, index) => (
        <tr key={index}>
          <td>{label}</td>
          <td className="number">
            <strong>{formatNumber(head)}</strong>
          </td>
          <td>
            {LIMIT_LABELS[limitedBy]}
            {ifCalvesCount !== undefined && (
              <div className="small muted">
                {formatNumber(ifCalvesCount)} if the federal count includes calves: <Advice>ask DNR</Advice>
              </div>
            )}
          </td>
        </tr>
      ))}
    </ScrollTable>
  );
}

export function HeadroomSection({ outlook: { headroom, current, plan } }: { outlook: Outlook }): ReactNode {
  const { against, limit, over, rows } = headroom;
  const kept = rows.filter((row) => current.herd.some(({ type }) => type === row.type));
  const others = rows.filter((row) => !kept.includes(row));
  const bound =
    against === "permit"
      ? `the permit’s maximum of ${formatNumber(limit)} AU`
      : "1,000 AU or a federal head count";
  return (
    <section>
      <h2>How many more head fit?</h2>
      {over ? (
        <p>
          {plan.permit && against !== "permit"
            ? "Enter the most AU that the permit allows, to see the room under it."
            : `None. Today’s herd is already ${against === "permit" ? "over" : "at"} ${bound}.`}
        </p>
      ) : (
        <>
          <p>
            Added to today’s herd, one type at a time, without {against === "permit" ? "passing" : "reaching"}{" "}
            {bound}. Some factors are unconfirmed, so leave a margin.{" "}
            <Citation>{against === "permit" ? "NR 243.05" : "NR 243.05, 40 CFR 122.23(b)(4)"}</Citation>
          </p>
          {kept.length > 0 && <HeadroomTable caption="Room for the types you keep" rows={kept} />}
          <Details summary="Other animal types">
            <HeadroomTable caption="Room for other types" rows={others} />
          </Details>
        </>
      )}
    </section>
  );
}
