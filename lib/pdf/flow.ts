import type { FlowBox, FlowStage } from "../printable/index.ts";
import { box, COLOR, type Mark, PAGE, type Point, segment, style, TEXT_WIDTH } from "./design.ts";
import type { Fonts } from "./fonts.ts";
import { gap, stackMarks, type Strip } from "./strips.ts";
import { wrap } from "./wrap.ts";

const [LABEL_WIDTH, SPACE, INSET, LEADING] = [84, 7, 5, 10.2];
const LEFT = PAGE.left + LABEL_WIDTH;
const ROOM = PAGE.right - SPACE - LEFT;
const MIDDLE = LEFT + ROOM / 2;
const ACROSS = 3;
/** A box of more lines takes a row to itself, so that a long text cannot outgrow the page. */
const MOST_LINES = 14;

function linesOf(fonts: Fonts, { name, text }: FlowBox, width: number): ReturnType<typeof wrap> {
  return [
    ...wrap(fonts, name, style(8.5, "bold", COLOR.navy), width - 2 * INSET),
    ...(text ? wrap(fonts, text, style(7.5), width - 2 * INSET) : []),
  ];
}

function rowStrip(fonts: Fonts, boxes: FlowBox[], width: number, label: string): Strip {
  const stacks = boxes.map((each) => linesOf(fonts, each, width));
  const tall = Math.max(2, ...stacks.map(({ length }) => length)) * LEADING + 2 * INSET;
  const start = MIDDLE - (boxes.length * (width + SPACE) - SPACE) / 2;
  const marks = stacks.flatMap((lines, index): Mark[] => {
    const [x, bottom] = [start + index * (width + SPACE), SPACE + tall];
    const corners: Point[] = [
      [x, SPACE],
      [x + width, SPACE],
      [x + width, bottom],
      [x, bottom],
      [x, SPACE],
    ];
    return [
      box(x, SPACE, width, tall, COLOR.white),
      {
        kind: "line",
        points: corners,
        color: COLOR.navy,
        width: 0.9,
        dash: boxes[index]?.proposed ? [3, 2] : [],
      },
      ...stackMarks(fonts, { x: x + width / 2, align: "center", lines }, SPACE + INSET, LEADING),
    ];
  });
  const lines = label ? wrap(fonts, label, style(9, "bold", COLOR.navy), LABEL_WIDTH - 14) : [];
  const labelMarks = stackMarks(fonts, { x: PAGE.left + 8, lines }, SPACE + INSET, LEADING + 1);
  const height = tall + SPACE + 1;
  // The backing reaches into the next strip, so that no seam shows between rows.
  return {
    height,
    marks: [box(PAGE.left, 0, TEXT_WIDTH, height + 0.5, COLOR.paleBlue), ...labelMarks, ...marks],
  };
}

function arrow(fonts: Fonts, label: string | undefined): Strip {
  const [tip, side] = [27, 5];
  const head: Point[] = [
    [MIDDLE - side, tip - 7],
    [MIDDLE, tip],
    [MIDDLE + side, tip - 7],
  ];
  const marks: Mark[] = [
    segment([MIDDLE, 2], [MIDDLE, tip], COLOR.navy, 1.6),
    { kind: "line", points: head, color: COLOR.navy, width: 1.6 },
    ...(label ? [fonts.place(label, MIDDLE + 11, 17, style(8))] : []),
  ];
  return { height: tip + 3, marks, keep: true };
}

function stageStrips(fonts: Fonts, { label, boxes }: FlowStage): Strip[] {
  const across = Math.min(ACROSS, Math.max(2, boxes.length === 4 ? 2 : boxes.length));
  const width = (ROOM - (across - 1) * SPACE) / across;
  const long = boxes.filter((each) => linesOf(fonts, each, width).length > MOST_LINES);
  const short = boxes.filter((each) => !long.includes(each));
  const rows = [
    ...Array.from({ length: Math.ceil(short.length / across) }, (_, row) => ({
      width,
      boxes: short.slice(row * across, (row + 1) * across),
    })),
    ...long.map((each) => ({ width: ROOM, boxes: [each] })),
  ];
  const strips = rows.map((row, index) => rowStrip(fonts, row.boxes, row.width, index === 0 ? label : ""));
  const continued = {
    height: 15,
    marks: [
      box(PAGE.left, 0, TEXT_WIDTH, 15.5, COLOR.paleBlue),
      fonts.place(`${label} (continued)`, PAGE.left + 8, 13, style(9, "bold", COLOR.navy)),
    ],
  };
  return [
    ...strips.map((strip, index) => ({
      ...strip,
      keep: index === strips.length - 1,
      ...(index > 0 && { header: [continued] }),
    })),
    { height: SPACE, marks: [box(PAGE.left, 0, TEXT_WIDTH, SPACE, COLOR.paleBlue)] },
  ];
}

/** Stages run down the page, each as a band of boxes, with an arrow to the next. */
export function flowStrips(fonts: Fonts, stages: FlowStage[]): Strip[] {
  const strips = stages.flatMap((stage, index) => [
    ...(index > 0 ? [arrow(fonts, stage.inflow)] : []),
    ...stageStrips(fonts, stage),
  ]);
  return [gap(4), ...strips, gap(12)];
}
