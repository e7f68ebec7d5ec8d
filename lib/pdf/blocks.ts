import type { Block } from "../printable/index.ts";
import { type Finding, type Outcome, OUTCOME_LABELS, type Step } from "../core/index.ts";
import { barStrips, lineChartStrips } from "./charts.ts";
import { COLOR, PAGE, rule, style, TEXT_WIDTH, type TextStyle, TONES } from "./design.ts";
import { flowStrips } from "./flow.ts";
import type { Fonts } from "./fonts.ts";
import { band, type BandLook, gap, kept, PAGE_BREAK, type Strip } from "./strips.ts";
import { tableStrips } from "./table.ts";
import { wrap } from "./wrap.ts";

const BODY = style(9.5);
const SMALL = style(8.5);
const NOTE = style(8.5, "regular", COLOR.muted);
const CITATION_WIDTH = 112;

const OUTCOME_COLORS: Record<Outcome, string> = {
  meets: TONES.success.strong,
  fails: TONES.error.strong,
  "needs-input": TONES.warning.strong,
  "ask-dnr": TONES.info.strong,
  "not-applicable": COLOR.muted,
};

export function blockStrips(fonts: Fonts, block: Block): Strip[] {
  switch (block.kind) {
    case "heading":
      return heading(fonts, block.text, block.level ?? 1);
    case "paragraph": {
      const look = block.tone === "quote" ? { bar: COLOR.axis, padding: 2 } : {};
      const indent = block.tone === "quote" ? 14 : 0;
      return [...text(fonts, block.text, block.tone === "note" ? NOTE : BODY, indent, look), gap(8)];
    }
    case "facts":
      return [...block.rows.flatMap(({ label, value }) => fact(fonts, label, value)), gap(12)];
    case "table":
      return tableStrips(fonts, block.columns, block.rows, block.totals);
    case "list":
      return [
        ...block.items.flatMap((item, i) => listItem(fonts, block.numbered ? `${i + 1}.` : "•", item)),
        gap(7),
      ];
    case "callout": {
      const { strong, pale } = TONES[block.tone];
      const lines = [
        ...wrap(fonts, block.title, style(10.5, "bold"), TEXT_WIDTH - 28),
        ...(block.text ? wrap(fonts, block.text, style(9), TEXT_WIDTH - 28) : []),
      ];
      const look = { leading: 13.5, padding: 8, fill: pale, bar: strong };
      return [...band(fonts, [{ x: PAGE.left + 14, lines }], look), gap(10)];
    }
    case "working":
      return [...block.steps.flatMap((step) => working(fonts, step, 0)), gap(10)];
    case "findings":
      return [...block.findings.flatMap((one) => finding(fonts, one)), gap(4)];
    case "bars":
      return barStrips(fonts, block);
    case "line-chart":
      return lineChartStrips(fonts, block);
    case "flow":
      return flowStrips(fonts, block.stages);
    case "page-break":
      return [PAGE_BREAK];
  }
}

export function text(
  fonts: Fonts,
  words: string,
  look: TextStyle,
  indent: number = 0,
  more: Partial<BandLook> = {},
): Strip[] {
  const lines = wrap(fonts, words, look, TEXT_WIDTH - indent);
  return band(fonts, [{ x: PAGE.left + indent, lines }], { leading: look.size * 1.42, ...more });
}

function heading(fonts: Fonts, words: string, level: 1 | 2 | 3): Strip[] {
  const look = style({ 1: 12.5, 2: 10.5, 3: 9.5 }[level], "bold", level === 3 ? COLOR.ink : COLOR.navy);
  const under = level === 1 ? [{ height: 7, marks: [rule(2, COLOR.navy, 0.8)] }] : [gap(3)];
  return [gap({ 1: 9, 2: 4, 3: 1 }[level]), ...kept([...text(fonts, words, look), ...under])];
}

function fact(fonts: Fonts, label: string, value: string): Strip[] {
  const stacks = [
    { x: PAGE.left, lines: wrap(fonts, label, NOTE, 184) },
    { x: PAGE.left + 196, lines: wrap(fonts, value, style(9), TEXT_WIDTH - 196) },
  ];
  return band(fonts, stacks, { leading: 11.8, padding: 3.2, ruled: true });
}

function listItem(fonts: Fonts, marker: string, item: string): Strip[] {
  const stacks = [
    { x: PAGE.left + 14, align: "right" as const, lines: [{ text: marker, style: BODY }] },
    { x: PAGE.left + 21, lines: wrap(fonts, item, BODY, TEXT_WIDTH - 21) },
  ];
  return band(fonts, stacks, { leading: 13.2, padding: 1.4 });
}

function working(
  fonts: Fonts,
  step: Step,
  indent: number,
  look: Partial<BandLook> = { ruled: true },
): Strip[] {
  const stacks = [
    {
      x: PAGE.left + indent,
      lines: wrap(fonts, step.text, SMALL, TEXT_WIDTH - indent - CITATION_WIDTH - 10),
    },
    { x: PAGE.right, align: "right" as const, lines: wrap(fonts, step.citation ?? "", NOTE, CITATION_WIDTH) },
  ];
  return band(fonts, stacks, { leading: 11.5, padding: 2.5, ...look });
}

function finding(fonts: Fonts, found: Finding): Strip[] {
  const bar = OUTCOME_COLORS[found.outcome];
  const outcome = OUTCOME_LABELS[found.outcome] + (found.unconfirmed ? " (figure unconfirmed)" : "");
  const title = [
    { x: PAGE.left + 12, lines: wrap(fonts, found.title, style(9.5, "bold"), TEXT_WIDTH - 170) },
    { x: PAGE.right, align: "right" as const, lines: wrap(fonts, outcome, style(9, "bold", bar), 150) },
  ];
  const steps: Step[] = [
    { text: found.message, citation: found.citation },
    ...found.working,
    ...(found.missing?.length ? [{ text: `Still needed: ${found.missing.join("; ")}` }] : []),
    ...(found.fix ? [{ text: `What would meet it: ${found.fix}` }] : []),
  ];
  const strips = [
    ...band(fonts, title, { leading: 12.5, padding: 1.5, bar }),
    ...steps.flatMap((step) => working(fonts, step, 12, { bar, padding: 1.2 })),
  ];
  // Its title stays with its message, and its last line is never alone on a page.
  return [...strips.map((strip, at) => ({ ...strip, keep: at === 0 || at === strips.length - 2 })), gap(9)];
}
