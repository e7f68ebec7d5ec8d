import type { ReactNode } from "react";
import { Alert, Facts, FindingList, ScrollTable, Working } from "#ui";
import type { Block, Cell, Column, Printable } from "#lib/printable";

function Row({ cells, columns }: { cells: Cell[]; columns: Column[] }): ReactNode {
  return (
    <tr>
      {cells.map((cell, index) => {
        if (cell === null) return null;
        const { text, rowSpan, bold, heading } = typeof cell === "string" ? { text: cell } : cell;
        return (
          <td
            key={index}
            rowSpan={rowSpan}
            colSpan={heading ? columns.length : undefined}
            className={columns[index]?.align === "right" ? "number" : undefined}
          >
            {bold || heading ? <strong>{text}</strong> : text}
          </td>
        );
      })}
    </tr>
  );
}

function Table({ block, caption }: { block: Extract<Block, { kind: "table" }>; caption: string }): ReactNode {
  const rowsOf = (rows: Cell[][]): ReactNode =>
    rows.map((cells, index) => <Row key={index} cells={cells} columns={block.columns} />);
  return (
    <ScrollTable caption={caption} hideCaption>
      <thead>
        <tr>
          {block.columns.map(({ label, align }, index) =>
            label ? (
              <th key={index} scope="col" className={align === "right" ? "number" : undefined}>
                {label}
              </th>
            ) : (
              <td key={index} />
            ),
          )}
        </tr>
      </thead>
      <tbody>{rowsOf(block.rows)}</tbody>
      {block.totals && <tfoot>{rowsOf(block.totals)}</tfoot>}
    </ScrollTable>
  );
}

function blockView(block: Block, Heading: "h2" | "h3", caption: string): ReactNode {
  switch (block.kind) {
    case "heading":
      return <Heading className={block.level === 3 ? "printable__minor" : undefined}>{block.text}</Heading>;
    case "paragraph":
      return <p className={block.tone === "note" ? "small muted" : undefined}>{block.text}</p>;
    case "facts":
      return <Facts rows={block.rows} />;
    case "table":
      return <Table block={block} caption={caption} />;
    case "list": {
      const items = block.items.map((item, index) => <li key={index}>{item}</li>);
      return block.numbered ? <ol>{items}</ol> : <ul>{items}</ul>;
    }
    case "callout":
      return (
        <Alert tone={block.tone} title={block.title}>
          {block.text && <p>{block.text}</p>}
        </Alert>
      );
    case "working":
      return <Working steps={block.steps} />;
    case "findings":
      return <FindingList findings={block.findings} />;
    case "bars":
      return <Facts rows={block.bars.map(({ label, text }) => ({ label, value: text }))} />;
    case "flow":
      return (
        <ol className="flow">
          {block.stages.map(({ label, inflow, boxes }) => (
            <li key={label}>
              {inflow && <p className="small">{inflow}</p>}
              <strong>{label}</strong>
              <ul>
                {boxes.map(({ name, text, proposed }, index) => (
                  <li key={index} className={proposed ? "flow__proposed" : undefined}>
                    <strong>{name}</strong>
                    {text && `\n${text}`}
                  </li>
                ))}
              </ul>
            </li>
          ))}
        </ol>
      );
    case "line-chart":
    case "page-break":
      return null;
  }
}

/** A form or a letter as a page, without its title. `level` is that of its headings. */
export function PrintableView({ printable, level = 2 }: { printable: Printable; level?: 2 | 3 }): ReactNode {
  const { blocks, title } = printable;
  const headingBefore = (index: number): string =>
    blocks.slice(0, index).findLast((block) => block.kind === "heading")?.text ?? title;
  return (
    <div className="printable">
      {blocks.map((block, index) => (
        <div key={index}>
          {blockView(block, level === 2 ? "h2" : "h3", block.kind === "table" ? headingBefore(index) : title)}
        </div>
      ))}
    </div>
  );
}
