import type { Finding, Step } from "../core/index.ts";

export interface Column {
  label: string;
  align?: "left" | "right";
  /** A share of the table's width, relative to the other columns. The default is 1. */
  width?: number;
}

/**
 * A cell that spans rows covers the cell below it, which is then `null`. A `heading` is alone in its row, and
 * labels the rows that follow.
 */
export type Cell = string | null | { text: string; rowSpan?: number; bold?: boolean; heading?: boolean };

export interface Threshold {
  label: string;
  value: number;
}

export interface FlowBox {
  name: string;
  text?: string;
  proposed?: boolean;
}

/** One step of a flow diagram. `inflow` labels the arrow that leads to it. */
export interface FlowStage {
  label: string;
  inflow?: string;
  boxes: FlowBox[];
}

/** What a document says, apart from how it is drawn. */
export type Block =
  | { kind: "heading"; text: string; level?: 1 | 2 | 3 }
  | { kind: "paragraph"; text: string; tone?: "note" | "quote" }
  | { kind: "facts"; rows: { label: string; value: string }[] }
  | { kind: "table"; columns: Column[]; rows: Cell[][]; totals?: Cell[][] }
  | { kind: "list"; items: string[]; numbered?: boolean }
  | { kind: "callout"; tone: "info" | "success" | "warning" | "error"; title: string; text?: string }
  | { kind: "working"; steps: Step[] }
  | { kind: "findings"; findings: Finding[] }
  | { kind: "bars"; bars: { label: string; value: number; text: string }[]; thresholds: Threshold[] }
  | {
      kind: "line-chart";
      series: { label: string; points: { x: number; y: number }[] }[];
      xTicks: { x: number; label: string }[];
      thresholds: Threshold[];
    }
  | { kind: "flow"; stages: FlowStage[] }
  | { kind: "page-break" };

/** A form, a letter or a section of the package. `lib/pdf` draws it. */
export interface Printable {
  title: string;
  subtitle?: string;
  /** Printed small at the foot of every page. */
  footer?: string;
  blocks: Block[];
}

export const heading = (text: string, level: 1 | 2 | 3 = 2): Block => ({ kind: "heading", text, level });
export const paragraph = (text: string): Block => ({ kind: "paragraph", text });
export const note = (text: string): Block => ({ kind: "paragraph", text, tone: "note" });

/** Rows of labels and values, in the order given. A fact without a value is left out. */
export function facts(values: Record<string, string | undefined>): Block {
  const rows = Object.entries(values).flatMap(([label, value]) => (value ? { label, value } : []));
  return { kind: "facts", rows };
}
