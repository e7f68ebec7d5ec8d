import { Children, useId, type ReactNode } from "react";

export type Tone = "neutral" | "info" | "success" | "warning" | "error";

export function Tag({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`tag tag--${tone}`}>{children}</span>;
}

interface PanelProps {
  title: ReactNode;
  level?: 2 | 3;
  /** A tag or link beside the title. */
  aside?: ReactNode;
  id?: string;
  children: ReactNode;
}

/** A boxed section with a heading. */
export function Panel({ title, level = 2, aside, id, children }: PanelProps): ReactNode {
  const Heading = level === 2 ? "h2" : "h3";
  return (
    <section className="panel" id={id}>
      <div className="panel__head">
        <Heading>{title}</Heading>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Facts({
  rows,
}: {
  rows: { label: string; value: ReactNode; action?: ReactNode }[];
}): ReactNode {
  return (
    <dl className="facts">
      {rows.map(({ label, value, action }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {action && <dd className="facts__action">{action}</dd>}
        </div>
      ))}
    </dl>
  );
}

interface TableProps {
  caption: string;
  hideCaption?: boolean;
  /** On a phone each row becomes a card. Give every cell a `data-label`. */
  stacked?: boolean;
  /** The headings above `children`, which are then the rows. Without it, `children` bring their own. */
  columns?: (string | { number: string })[];
  children: ReactNode;
}

const heading = (column: string | { number: string }, index: number): ReactNode => (
  <th key={index} scope="col" className={typeof column === "string" ? undefined : "number"}>
    {typeof column === "string" ? column : column.number}
  </th>
);

/** A table that scrolls sideways by itself, by keyboard too. Number cells take the class `number`. */
export function ScrollTable({ caption, hideCaption, stacked, columns, children }: TableProps): ReactNode {
  const id = useId();
  return (
    <div className="scroll-table" role="group" aria-labelledby={id} tabIndex={0}>
      <table className={stacked ? "table table--stacked" : "table"}>
        <caption id={id} className={hideCaption ? "usa-sr-only" : undefined}>
          {caption}
        </caption>
        {columns && (
          <thead>
            <tr>{columns.map(heading)}</tr>
          </thead>
        )}
        {columns ? <tbody>{children}</tbody> : children}
      </table>
    </div>
  );
}

export function List({ items, className }: { items: readonly string[]; className?: string }): ReactNode {
  return (
    <ul className={className}>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

type DetailsProps = { summary: string; open?: boolean; children: ReactNode };

/** Folded away until its summary is chosen. */
export function Details({ summary, open, children }: DetailsProps): ReactNode {
  return (
    <details className="details" open={open}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** Rare actions, folded away. Each child is one link or form. With none, it shows nothing. */
export function More({ summary = "More", open, children }: Partial<DetailsProps>): ReactNode {
  if (Children.toArray(children).length === 0) return null;
  return (
    <Details summary={summary} open={open}>
      <div className="more">{children}</div>
    </Details>
  );
}
