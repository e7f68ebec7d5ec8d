import { HOW_TO_REACH_DNR, SENDS_TO_DNR } from "../dnr/index.ts";
import type { Block, Printable } from "../printable/index.ts";
import { blockStrips, text } from "./blocks.ts";
import {
  box,
  COLOR,
  type Mark,
  PAGE,
  rule,
  segment,
  type Sheet,
  style,
  TEXT_WIDTH,
  TONES,
} from "./design.ts";
import type { Fonts } from "./fonts.ts";
import { band, gap, heightOf, kept, paginate, type Strip } from "./strips.ts";
import { shorten, wrap } from "./wrap.ts";

/** One line of a table of contents. It links to `page`, counted from 0. */
export interface ContentsEntry {
  title: string;
  level: 0 | 1 | 2;
  page: number;
}

/** A printable that may also point to other pages of the same file. */
export interface Section extends Omit<Printable, "blocks"> {
  blocks: (Block | { kind: "contents"; entries: ContentsEntry[] })[];
  /** Makes the first page a cover, with these words above its title. */
  masthead?: string;
  /** Makes the first page a divider, with the label above its title and the number on a tab. */
  tab?: { number: number; label: string };
}

export interface RunningHead {
  /** Whose document this is. */
  owner?: string;
  /** A warning for the top of every page, such as "Not filed yet". */
  notice?: string | undefined;
}

const MARGINAL = style(7.5, "regular", COLOR.muted);
const FOOT = style(7, "regular", COLOR.muted);

export function layOut(fonts: Fonts, section: Section, head: RunningHead = {}): Sheet[] {
  const footer = wrap(fonts, section.footer ?? "", FOOT, TEXT_WIDTH);
  const fitsFoot = footer.length <= 2;
  const sheets = paginate([
    ...opening(fonts, section),
    ...bodyStrips(fonts, section),
    ...(fitsFoot ? [] : text(fonts, section.footer ?? "", MARGINAL)),
  ]);
  const foot = section.footer && fitsFoot ? footer.map((line) => line.text) : [];
  return sheets.map((sheet, index) => {
    const onCover = index === 0 && section.masthead !== undefined;
    const words = [head.owner, index > 0 && `${section.title} (continued)`].filter(Boolean).join("  ·  ");
    return [
      ...sheet,
      ...(onCover ? [] : runningHead(fonts, words, head.notice)),
      ...(section.tab && index === 0 ? tabMarks(fonts, section.tab.number) : []),
      ...footMarks(fonts, sendsToDnr(sheet, foot) ? [...foot, HOW_TO_REACH_DNR] : foot),
    ];
  });
}

function sendsToDnr(sheet: Sheet, foot: string[]): boolean {
  const lines = sheet.map((mark) => (mark.kind === "text" ? mark.text : "")).filter(Boolean);
  return SENDS_TO_DNR.test([...lines, ...foot].join(" "));
}

/** Three lines close up, to stay clear of the package's stamp. */
function footMarks(fonts: Fonts, lines: string[]): Mark[] {
  if (lines.length === 0) return [];
  const [top, leading] = lines.length > 2 ? [739, 8] : [741, 9];
  return [rule(731), ...lines.map((line, row) => fonts.place(line, PAGE.left, top + row * leading, FOOT))];
}

function runningHead(fonts: Fonts, words: string, notice = ""): Mark[] {
  if (!words && !notice) return [];
  const warning = style(7.5, "bold", TONES.error.strong);
  const room = TEXT_WIDTH - fonts.width(notice, warning) - 16;
  return [
    fonts.place(shorten(fonts, words, MARGINAL, room), PAGE.left, 44, MARGINAL),
    fonts.place(notice, PAGE.right, 44, warning, "right"),
    rule(51),
  ];
}

function title(fonts: Fonts, section: Section, size: number = 18): Strip[] {
  return [
    ...text(fonts, section.title, style(size, "bold", COLOR.navy), 0, { leading: size * 1.28 }),
    ...(section.subtitle ? text(fonts, section.subtitle, style(10.5, "regular", COLOR.muted)) : []),
    { height: 20, marks: [box(PAGE.left, 7, 44, 2.5, COLOR.blue)] },
  ];
}

function masthead(fonts: Fonts, section: Section, eyebrow: string): Strip[] {
  const strips = [
    ...text(fonts, eyebrow, style(9.5, "bold", "#97d4ea")),
    { height: 8, marks: [] },
    ...text(fonts, section.title, style(section.title.length > 60 ? 19 : 27, "bold", COLOR.white), 0, {
      leading: section.title.length > 60 ? 24 : 33,
    }),
    { height: 4, marks: [] },
    ...text(fonts, section.subtitle ?? "", style(13, "regular", COLOR.white)),
  ];
  const bottom = heightOf(strips) + 28;
  // The title is white on a colored band, so both must fit on the first page.
  if (bottom > 400) return title(fonts, section);
  const backdrop = [
    box(0, -PAGE.top, PAGE.width, PAGE.top + bottom, COLOR.navy),
    box(0, bottom, PAGE.width, 4, "#73b3e7"),
  ];
  const all = [{ height: 0, marks: backdrop }, ...strips, { height: 52, marks: [] }];
  return all.map((strip) => ({ ...strip, rigid: true }));
}

const TAB = { width: 34, height: 46, steps: 13 };

/** Tabs step down the edge of the sheet, as those of a binder do. */
function tabMarks(fonts: Fonts, number: number): Mark[] {
  const top = PAGE.top + ((number - 1) % TAB.steps) * (TAB.height + 4);
  const left = PAGE.width - TAB.width;
  return [
    box(left, top, TAB.width, TAB.height, COLOR.navy),
    fonts.place(
      String(number),
      left + 14,
      top + 27.5,
      style(number > 99 ? 10 : 13, "bold", COLOR.white),
      "center",
    ),
  ];
}

function dividerTitle(fonts: Fonts, section: Section, label: string): Strip[] {
  return [
    { height: 96, marks: [] },
    ...text(fonts, label, style(10.5, "bold", COLOR.blue)),
    { height: 6, marks: [] },
    ...title(fonts, section, 24),
    { height: 14, marks: [] },
  ];
}

function opening(fonts: Fonts, section: Section): Strip[] {
  if (section.masthead !== undefined) return masthead(fonts, section, section.masthead);
  return section.tab ? dividerTitle(fonts, section, section.tab.label) : title(fonts, section);
}

function bodyStrips(fonts: Fonts, { blocks }: Section): Strip[] {
  return blocks.flatMap((block, index) => {
    if (block.kind === "contents") {
      const lines = block.entries.flatMap((entry) => contentsLine(fonts, entry));
      // A single entry acts as a heading, so it stays with what follows.
      return block.entries.length === 1 ? kept(lines) : [...lines, gap(6)];
    }
    const strips = blockStrips(fonts, block);
    const introduces =
      block.kind === "paragraph" &&
      blocks[index - 1]?.kind === "heading" &&
      blocks[index + 1]?.kind === "table";
    return introduces ? kept(strips) : strips;
  });
}

function contentsLine(fonts: Fonts, { title, level, page }: ContentsEntry): Strip[] {
  const look =
    [style(10, "bold", COLOR.navy), style(9.5), style(8.5, "regular", COLOR.muted)][level] ?? MARGINAL;
  const x = PAGE.left + level * 14;
  const lines = wrap(fonts, title, look, PAGE.right - x - 50);
  const padding = level === 0 ? 4 : 1.5;
  const strips = band(fonts, [{ x, lines }], { leading: 12.5, padding });
  return strips.map(({ height, marks }, index) => {
    const link: Mark = { kind: "link", x, y: 0, width: PAGE.right - x, height, page };
    const last = marks.at(-1);
    if (index < strips.length - 1 || last?.kind !== "text") return { height, marks: [...marks, link] };
    const number = String(page + 1);
    const from = x + fonts.width(last.text, look) + 5;
    const to = PAGE.right - fonts.width(number, look) - 5;
    const leader = segment([to, last.y], [from, last.y], COLOR.axis, 0.7, [0.7, 2.6]);
    return {
      height,
      marks: [...marks, leader, fonts.place(number, PAGE.right, last.y, look, "right"), link],
    };
  });
}

/** For a document that stands alone. In a package, the stamp numbers the pages. */
export function numbered(fonts: Fonts, sheets: Sheet[]): Sheet[] {
  return sheets.map((sheet, index) => [
    ...sheet,
    fonts.place(`Page ${index + 1} of ${sheets.length}`, PAGE.right, 768, MARGINAL, "right"),
  ]);
}
