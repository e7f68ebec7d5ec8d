import { type Dict, numbers, Ref, refTo, Stream, type Value } from "../objects.ts";
import { Malformed } from "../read/errors.ts";
import { readableText } from "../read/packed.ts";
import type { SourcePage } from "../read/pages.ts";
import type { PdfFile } from "../read/pdf-file.ts";
import type { Copier } from "./copier.ts";
import type { Shared } from "./document.ts";
import { STAMP_NAME } from "./stamp.ts";

/** Reading a drawing longer than this would take several times as long as copying it. */
const LONG_DRAWING_BYTES = 16 * 1024;
const SAVE_OR_RESTORE = /(?<![\w/#])[qQ](?!\w)/g;

/** Writes each dictionary once, however many pages share it. */
function writeOnce(copier: Copier, extend: (dict: Dict) => Dict): (value: Value | undefined) => string {
  const written = new Map<Dict | undefined, string>();
  return (value) => {
    const dict = copier.file.dict(value);
    const reference =
      written.get(dict) ?? refTo(copier.out.object(`<<${copier.entries(extend(new Map(dict)))}>>`));
    written.set(dict, reference);
    return reference;
  };
}

function contentsOf(file: PdfFile, page: Dict, pageNumber: number): { listed: Value[]; streams: Stream[] } {
  const contents = page.get("/Contents");
  const all = Array.isArray(file.resolve(contents)) ? file.array(contents) : contents ? [contents] : [];
  const listed = all.filter((item) => item !== "null");
  const streams = listed.map(file.resolve).filter((stream) => stream instanceof Stream);
  if (streams.length < listed.length) throw new Malformed(`what is drawn on page ${pageNumber} is missing`);
  return { listed, streams };
}

/** How many more times a stream saves the graphics state than it restores it. Counting too many does no harm. */
function statesLeftOpen(file: PdfFile, stream: Stream): number {
  const operators = readableText(stream, file.resolve).match(SAVE_OR_RESTORE) ?? [];
  return operators.reduce((open, operator) => open + (operator === "q" ? 1 : -1), 0);
}

/**
 * Gives a function that encloses a page's content, so that no scale or clip that it leaves in force can move or
 * hide the stamp that follows.
 */
export function enclosing(
  copier: Copier,
  { beforeContent, stampResources: { font, paint } }: Shared,
): (page: SourcePage, pageNumber: number) => { contents: Value[]; resources: string } {
  const { file, out } = copier;
  const fonts = writeOnce(copier, (dict) => dict.set(STAMP_NAME, refTo(font)));
  const paints = writeOnce(copier, (dict) => dict.set(STAMP_NAME, refTo(paint)));
  const withStamp = (dict: Dict): Dict =>
    dict.set("/Font", fonts(dict.get("/Font"))).set("/ExtGState", paints(dict.get("/ExtGState")));
  const resourcesOf = writeOnce(copier, withStamp);
  const text = (content: string): string => refTo(out.textStream(content));
  // Pages can share a stream. By object number, these keep it from being copied or read again for each.
  const madeForms = new Set<unknown>();
  const counted = new Map<unknown, number>();

  return ({ dict, frame: { box } }, pageNumber) => {
    const { listed, streams } = contentsOf(file, dict, pageNumber);
    const resources = resourcesOf(dict.get("/Resources"));
    const [only] = streams;
    const ids = listed.map((item) => (item instanceof Ref ? item.number : item));
    if (only && streams.length === 1 && only.length > LONG_DRAWING_BYTES && !madeForms.has(ids[0])) {
      madeForms.add(ids[0]);
      // Drawn as a form, it need not be read: a viewer restores the state after a form by itself.
      const bounds = numbers(...box.map((edge, side) => edge + (side < 2 ? -10 : 10)));
      const filters = new Map([...only.dict].filter(([key]) => key === "/Filter" || key === "/DecodeParms"));
      const entries = `/Subtype/Form/BBox[${bounds}]/Resources ${resources}${copier.entries(filters)}`;
      const drawing = out.copyStream(entries, only.source, [only]);
      const own = withStamp(new Map(file.dict(dict.get("/Resources"))));
      return {
        contents: [refTo(beforeContent), text("/Drawing Do")],
        resources: copier.spell(own.set("/XObject", `<</Drawing ${refTo(drawing)}>>`)),
      };
    }
    let open = 0;
    for (const [at, stream] of streams.entries()) {
      const count = counted.get(ids[at]) ?? statesLeftOpen(file, stream);
      counted.set(ids[at], count);
      open += count;
    }
    const enclosed = open > 0 ? [text("q ".repeat(open)), ...listed, text(" Q".repeat(open))] : listed;
    return { contents: [refTo(beforeContent), ...enclosed], resources };
  };
}
