import { plural } from "../core/index.ts";
import { formatDate, type IsoDate } from "../dates/index.ts";
import { layOut, type DrawnSheet, type Fonts, type Sheet } from "../pdf/index.ts";
import type { Drawing, SitePlan } from "./drawing.ts";
import { frameOf } from "./frame.ts";
import { drawMap } from "./map.ts";
import { gap, Side, SMALL, stacked } from "./side.ts";
import { facilityTable, keyPanel, MOST_ROWS, soilTable, tableBlocks, tablePanel } from "./tables.ts";

function pagesOf(fonts: Fonts, drawing: Drawing, plan: SitePlan, issue: string): (Sheet | DrawnSheet)[] {
  const { title, owner, caveat } = drawing;
  const { photo, soils, background } = plan;
  if (background && !(background === "aerial" ? photo : soils))
    throw new Error(`${title} has no ${background} to draw.`);
  const frame = frameOf(plan);
  const { paper } = frame;
  const { marks, keyed, unlabeled } = drawMap(fonts, plan, frame);
  const side = new Side(fonts, paper.side);
  const notes = [
    caveat,
    ...plan.notes,
    unlabeled > 0 &&
      `There is no room to label ${plural(unlabeled, "shape")}. The table gives the square that each is in.`,
    photo && `Imagery: ${photo.credit}.`,
    soils && `Soils: ${soils.credit}.`,
  ].flatMap((note) => (note ? [side.text(note, SMALL), gap(2)] : []));
  const foot = stacked([
    side.legend(plan),
    side.heading("Notes"),
    ...notes,
    gap(4),
    side.scale(frame),
    side.titleBlock(title, [owner, plan.site], [...plan.place, issue]),
  ]);

  const tables = [soils && soilTable(soils), facilityTable(keyed)].flatMap((table) =>
    table?.rows.length ? table : [],
  );
  const short = tables.filter(({ rows }) => rows.length <= MOST_ROWS);
  const follows = side.text("The full table is on the pages that follow this sheet.", SMALL);
  const whole =
    short.length === tables.length ? stacked(tables.map((table) => tablePanel(side, table))) : undefined;
  const head = [whole, stacked([...short.map((table) => keyPanel(side, table)), follows])].find(
    (panel) => panel && panel.height + foot.height <= paper.side.height,
  );
  const column = [
    ...(head ?? follows).draw(paper.side.y),
    ...foot.draw(paper.side.y + paper.side.height - foot.height),
  ];
  const sheet = { width: paper.width, height: paper.height, marks: [...marks, ...column] };
  if (whole && head === whole) return [sheet];
  const subtitle = [owner, plan.site, issue].filter(Boolean).join(" · ");
  return [sheet, ...layOut(fonts, { title, subtitle, footer: caveat, blocks: tables.flatMap(tableBlocks) })];
}

/** A sheet for each site, with its table beside it or after it. @throws InputError for shapes too far apart. */
export function layOutDrawing(fonts: Fonts, drawing: Drawing, today: IsoDate): (Sheet | DrawnSheet)[] {
  return drawing.plans.flatMap((plan, at) =>
    pagesOf(
      fonts,
      drawing,
      plan,
      `Prepared ${formatDate(today)} · Sheet ${at + 1} of ${drawing.plans.length}`,
    ),
  );
}
