import { PDFContext, PDFHexString, PDFName, PDFString, PDFWriter } from "pdf-lib";
import type { Printable } from "../printable/index.ts";
import { type DrawnMark, type DrawnSheet, PAGE, type Point, type Sheet, type Stroke } from "./design.ts";
import { embedFont, hex4 } from "./embed-font.ts";
import type { FontName, Fonts, Glyph } from "./fonts.ts";
import { layOut, numbered, type RunningHead } from "./lay-out.ts";
import { deflated } from "./streams.ts";

/** For each font, the code given to each glyph in use. */
type Codes = Map<FontName, Map<Glyph, string>>;

type Picture = Extract<DrawnMark, { kind: "picture" }>;

/** What the pages have used so far. */
interface Used {
  codes: Codes;
  pictures: Picture[];
}

const FAINT = 0.4;

/** A whole document with numbered pages. The same printable always gives the same bytes. */
export function drawPdf(fonts: Fonts, printable: Printable, head?: RunningHead): Promise<Uint8Array> {
  return writePdf(fonts, numbered(fonts, layOut(fonts, printable, head)), printable.title);
}

/** Link marks are not written: only the merge knows the pages that they lead to. */
export function writePdf(fonts: Fonts, sheets: (Sheet | DrawnSheet)[], title: string): Promise<Uint8Array> {
  const context = PDFContext.create();
  const { codes, pictures }: Used = { codes: new Map(), pictures: [] };
  const [embedded, XObject] = [context.obj({}), context.obj({})];
  const drawn = sheets.some((sheet) => "marks" in sheet) && { XObject, ExtGState: { Faint: { ca: FAINT } } };
  const [Parent, Resources] = [
    context.nextRef(),
    context.register(context.obj({ Font: embedded, ...drawn })),
  ];
  const Kids = sheets.map((sheet) => {
    const { width, height, marks } = "marks" in sheet ? sheet : { ...PAGE, marks: sheet };
    const MediaBox = [0, 0, width, height];
    // Marks are measured down from the top of a letter page, which this moves to the top of any other.
    const top = height === PAGE.height ? "" : `1 0 0 1 0 ${height - PAGE.height} cm\n`;
    const content = top + marks.map((mark) => operators(fonts, { codes, pictures }, mark)).join("\n");
    const Contents = deflated(context, Buffer.from(content, "latin1"));
    return context.register(context.obj({ Type: "Page", Parent, MediaBox, Resources, Contents }));
  });
  for (const [index, { jpeg, pixels }] of pictures.entries()) {
    const size = { Width: pixels[0], Height: pixels[1], BitsPerComponent: 8 };
    const image = {
      Type: "XObject",
      Subtype: "Image",
      ColorSpace: "DeviceRGB",
      Filter: "DCTDecode",
      ...size,
    };
    XObject.set(PDFName.of(`Picture${index + 1}`), context.register(context.stream(jpeg, image)));
  }
  for (const [name, used] of codes) {
    embedded.set(PDFName.of(name), embedFont(context, fonts.font(name), [...used.keys()]));
  }
  context.assign(Parent, context.obj({ Type: "Pages", Kids, Count: Kids.length }));
  const catalog = {
    Pages: Parent,
    Lang: PDFString.of("en-US"),
    ViewerPreferences: { DisplayDocTitle: true },
  };
  const info = { Title: PDFHexString.fromText(title), Producer: PDFString.of("CAFO permit portal") };
  context.trailerInfo.Root = context.register(context.obj({ Type: "Catalog", ...catalog }));
  context.trailerInfo.Info = context.register(context.obj(info));
  return PDFWriter.forContext(context, Infinity).serializeToBuffer();
}

const pathOf = (points: Point[]): string =>
  points.map(([x, y], index) => `${at(x, y)} ${index === 0 ? "m" : "l"}`).join(" ");

const pen = ({ color, width, dash }: Stroke): string =>
  `${rgb(color)} RG ${width} w 1 j [${dash?.join(" ") ?? ""}] 0 d`;

function operators(fonts: Fonts, used: Used, mark: DrawnMark): string {
  switch (mark.kind) {
    case "link":
      return "";
    case "box":
      return `${rgb(mark.color)} rg ${at(mark.x, mark.y + mark.height)} ${round(mark.width)} ${round(mark.height)} re f`;
    case "line":
      return mark.points.length === 0 ? "" : `${pen(mark)} ${pathOf(mark.points)} S`;
    case "area": {
      const { rings, fill, faint, stroke } = mark;
      const inks = [faint && "/Faint gs", fill && `${rgb(fill)} rg`, stroke && pen(stroke)].filter(Boolean);
      const paint = fill ? (stroke ? "B*" : "f*") : "S";
      return `q ${inks.join(" ")} ${rings.map((ring) => `${pathOf(ring)} h`).join(" ")} ${paint} Q`;
    }
    case "picture":
      return `q ${round(mark.width)} 0 0 ${round(mark.height)} ${at(mark.x, mark.y + mark.height)} cm /Picture${used.pictures.push(mark)} Do Q`;
    case "window": {
      const inside = mark.marks.map((each) => operators(fonts, used, each)).join("\n");
      return `q ${at(mark.x, mark.y + mark.height)} ${round(mark.width)} ${round(mark.height)} re W n\n${inside}\nQ`;
    }
    case "text": {
      let shown = "";
      let font: FontName | undefined;
      for (const glyph of fonts.glyphs(mark.text, mark.style.weight)) {
        if (glyph.font !== font) shown += `${font ? "> Tj " : ""}/${glyph.font} ${mark.style.size} Tf <`;
        font = glyph.font;
        shown += codeOf(used.codes, glyph);
      }
      const [cos, sin] = [Math.cos(mark.angle ?? 0), Math.sin(mark.angle ?? 0)];
      const start = mark.angle
        ? `${[cos, -sin, sin, cos].map((part) => part.toFixed(4)).join(" ")} ${at(mark.x, mark.y)} Tm`
        : `${at(mark.x, mark.y)} Td`;
      return shown && `BT ${rgb(mark.style.color)} rg ${start} ${shown}> Tj ET`;
    }
  }
}

function codeOf(codes: Codes, glyph: Glyph): string {
  let used = codes.get(glyph.font);
  if (!used) codes.set(glyph.font, (used = new Map<Glyph, string>()));
  let code = used.get(glyph);
  if (!code) used.set(glyph, (code = hex4(used.size + 1)));
  return code;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

function at(x: number, y: number): string {
  return `${round(x)} ${round(PAGE.height - y)}`;
}

function rgb(color: string): string {
  return [1, 3, 5].map((from) => (parseInt(color.slice(from, from + 2), 16) / 255).toFixed(3)).join(" ");
}
