import { plural } from "../core/index.ts";
import { formatDate, type IsoDate } from "../dates/index.ts";
import { layOut, type DrawnSheet, type Fonts, type Sheet } from "../pdf/index.ts";
import type { Drawing, SitePlan } from "./drawing.ts";
import { frameOf, type View } from "./frame.ts";
import { drawMap, type DrawnMap } from "./map.ts";
import { partsOf } from "./parts.ts";
import { gap, Side, SMALL, stacked } from "./side.ts";
import {
  facilityTable,
  keyPanel,
  MOST_ROWS,
  soilTable,
  tableBlocks,
  tablePanel,
  type Table,
} from "./tables.ts";

interface Composed {
  sheet: DrawnSheet;
  /** The tables that did not fit beside the map. */
  left: Table[];
}

function compose(
  fonts: Fonts,
  drawing: Drawing,
  plan: SitePlan,
  view: View,
  map: DrawnMap,
  issue: string,
): Composed {
  const { photo, soils } = plan;
  const { paper } = view;
  const side = new Side(fonts, paper.side);
  const notes = [
    drawing.caveat,
    ...plan.notes,
    map.unlabeled > 0 &&
      `There is no room to label ${plural(map.unlabeled, "shape")}. The table gives the square that each is in.`,
    photo && `Imagery: ${photo.credit}.`,
    soils && `Soils: ${soils.credit}.`,
  ].flatMap((note) => (note ? [side.text(note, SMALL), gap(2)] : []));
  const foot = stacked([
    side.legend(plan),
    side.heading("Notes"),
    ...notes,
    gap(4),
    side.scale(view),
    side.titleBlock(drawing.title, [drawing.owner, plan.site], [...plan.place, issue]),
  ]);

  const tables = [soils && soilTable(soils), facilityTable(map.keyed)].flatMap((table) =>
    table?.rows.length ? table : [],
  );
  const short = tables.filter(({ rows }) => rows.length <= MOST_ROWS);
  const follows = side.text("The full table follows this site’s sheets.", SMALL);
  const whole =
    short.length === tables.length ? stacked(tables.map((table) => tablePanel(side, table))) : undefined;
  const head = [whole, stacked([...short.map((table) => keyPanel(side, table)), follows])].find(
    (panel) => panel && panel.height + foot.height <= paper.side.height,
  );
  const column = [
    ...(head ?? follows).draw(paper.side.y),
    ...foot.draw(paper.side.y + paper.side.height - foot.height),
  ];
  return {
    sheet: { width: paper.width, height: paper.height, marks: [...map.marks, ...column] },
    left: whole && head === whole ? [] : tables,
  };
}

function pagesOf(fonts: Fonts, drawing: Drawing, plan: SitePlan, issue: string): (Sheet | DrawnSheet)[] {
  const { title, owner, caveat } = drawing;
  if (plan.background && !(plan.background === "aerial" ? plan.photo : plan.soils))
    throw new Error(`${title} has no ${plan.background} to draw.`);
  const frame = frameOf(plan);
  const numbers = new Map(
    plan.features.filter(({ context }) => !context).map((feature, at) => [feature, at + 1]),
  );
  const parts = partsOf(plan, frame);
  const enlarged = parts.map(({ view, members, neighbors }, at) => {
    const features = [...members, ...neighbors.map((feature) => ({ ...feature, context: true }))];
    const part = { ...plan, features, site: `${plan.site}, part ${at + 1} of ${parts.length}` };
    return compose(fonts, drawing, part, view, drawMap(fonts, part, view, numbers, []), issue).sheet;
  });
  const notes =
    parts.length > 0
      ? [...plan.notes, "Each outlined part is drawn larger on a sheet of its own."]
      : plan.notes;
  const map = drawMap(fonts, plan, frame, numbers, parts);
  const { sheet, left } = compose(fonts, drawing, { ...plan, notes }, frame, map, issue);
  const blocks = left.flatMap(tableBlocks);
  const subtitle = [owner, plan.site, issue].filter(Boolean).join(" · ");
  return [
    sheet,
    ...enlarged,
    ...(blocks.length > 0 ? layOut(fonts, { title, subtitle, footer: caveat, blocks }) : []),
  ];
}

/** A sheet for each site, with its table beside it or after it. @throws InputError for shapes too far apart. */
export function layOutDrawing(fonts: Fonts, drawing: Drawing, today: IsoDate): (Sheet | DrawnSheet)[] {
  const { plans } = drawing;
  const which = (at: number): string => (plans.length > 1 ? ` · Site ${at + 1} of ${plans.length}` : "");
  return plans.flatMap((plan, at) =>
    pagesOf(fonts, drawing, plan, `Prepared ${formatDate(today)}${which(at)}`),
  );
}
