import { formatNumber, plural, type Step } from "#lib/core";
import { total } from "#lib/manure";
import { heading, note, paragraph, type Block, type Cell, type Column } from "#lib/printable";
import { RESERVED_VOLUMES, STORAGE, type ReservedVolume } from "#lib/standards";
import { sizeIn, type Period } from "../3400-25a/index.ts";
import type { FormReader } from "../engine/index.ts";
import {
  currentStorage,
  projectedStorage,
  storageDoubts,
  uncounted,
  type StorageCalculation,
} from "../standards/index.ts";
import { pages, type Content, type MadeDocument, type Needs } from "./declaration.ts";
import { lowerFirst, needing, sentences, unanswered } from "./wording.ts";

type Case = StorageCalculation & { label: string; animalUnits: number; proposed: Set<string> };

const TITLE = `${STORAGE.days.value}-day storage calculation`;
const RESERVED = Object.keys(RESERVED_VOLUMES) as ReservedVolume[];
const MOST_DOUBTS = 4;
const WHOSE = {
  planner: "the farm's nutrient planner",
  engineer: "the farm's engineer",
  farm: "the farm's own records",
};

const right = (label: string): Column => ({ label, align: "right" });
const figure = (amount: { value?: number | undefined; estimated: boolean } | undefined): string =>
  amount?.value === undefined ? "–" : `${amount.estimated ? "* " : ""}${formatNumber(amount.value)}`;

/** The projected herd first, since the permit is written for it. Today's is left out where it is the same. */
function casesOf(farm: FormReader): Case[] {
  const proposed = new Set(
    farm.entries("structures").flatMap((each) => (each.text("stage") === "proposed" ? each.id : [])),
  );
  const caseOf = (period: Period, label: string): Case => ({
    ...(period === "projected" ? projectedStorage : currentStorage)(farm),
    proposed,
    label,
    animalUnits: sizeIn(farm, period),
  });
  const [projected, current] = [caseOf("projected", "As projected"), caseOf("current", "Today")];
  const figures = ({ animalUnits, sources, result }: Case): string =>
    JSON.stringify([animalUnits, sources.map(figure), result.structures, result.gallons]);
  if (figures(projected) === figures(current)) return [{ ...projected, label: "Today and as projected" }];
  return current.result.days === undefined ? [projected] : [projected, current];
}

function byCase(
  cases: Case[],
  first: string,
  rows: Record<string, (each: Case) => string>,
  totals: typeof rows,
): Block {
  const cells = (of: typeof rows): Cell[][] =>
    Object.entries(of).map(([label, cell]) => [label, ...cases.map(cell)]);
  return {
    kind: "table",
    columns: [{ label: first, width: 2.4 }, ...cases.map(({ label }) => right(label))],
    rows: cells(rows),
    totals: cells(totals),
  };
}

function liquidTable(cases: Case[]): Block {
  // Estimated parts would not add up to a total that the farm has given.
  const parts = cases.every(({ stated }) => stated) ? [] : (cases[0]?.sources ?? []);
  const rows = parts.map(
    ({ label }, index) =>
      [label, ({ sources, stated }: Case) => (stated ? "–" : figure(sources[index]))] as const,
  );
  const inAll = ({ stated, result }: Case): string =>
    figure(stated ?? { value: result.gallons?.yearly, estimated: false });
  return byCase(cases, "Gallons a year", Object.fromEntries(rows), {
    [parts.length > 0 ? "In all" : "In all, from form 3400-25"]: inAll,
  });
}

function structureTable({ structures, result, proposed }: Case): Block {
  const sum = (part: ReservedVolume | "total" | "usable"): string =>
    formatNumber(total(result.structures.map((each) => each[part])));
  return {
    kind: "table",
    columns: [
      { label: "Structure", width: 2 },
      right("Total"),
      ...RESERVED.map((part) => right(`Less ${lowerFirst(RESERVED_VOLUMES[part])}`)),
      right("Usable"),
    ],
    rows: structures.map((each, index) => [
      [proposed.has(each.id) ? `${each.name} (proposed)` : each.name, each.dimensions]
        .filter(Boolean)
        .join("\n"),
      figure(each.total),
      ...RESERVED.map((part) => figure(each.reserved[part])),
      formatNumber(result.structures[index]?.usable ?? 0),
    ]),
    totals: [["In all", sum("total"), ...RESERVED.map(sum), sum("usable")]],
  };
}

/** Today's structures are not listed again where they are among the projected ones, unchanged. */
function storageBlock(shown: Case, projected: Case): Block {
  if (shown.structures.length === 0) return paragraph("There is no liquid storage.");
  const listed = new Set(projected.result.structures.map((each) => JSON.stringify(each)));
  if (shown === projected || !shown.result.structures.every((each) => listed.has(JSON.stringify(each))))
    return structureTable(shown);
  return paragraph(
    `The structures above that are not marked as proposed stand today, and have ${plural(shown.result.gallons?.usable ?? 0, "usable gallon")}.`,
  );
}

function answer({ result: { days = 0, gallons }, estimated, label }: Case): Block {
  const title = `${label}, storage holds ${estimated ? "about " : ""}${plural(Math.floor(days), "day")} of liquid`;
  const text = sentences(
    `${STORAGE.days.citation} asks a large CAFO for at least ${STORAGE.days.value} days.`,
    Boolean(gallons?.short) &&
      `That takes ${formatNumber(gallons?.short ?? 0)} more gallons of usable storage.`,
  );
  return { kind: "callout", tone: gallons?.short ? "warning" : "info", title, text };
}

function blocksOf(farm: FormReader, cases: Case[]): Block[] {
  const projected = projectedStorage(farm);
  const { figuresBy } = projected;
  const doubts = storageDoubts(farm, projected);
  const gallons =
    (part: "usable" | "yearly") =>
    ({ result }: Case) =>
      formatNumber(result.gallons?.[part] ?? 0);
  const titled = (each: Case, block: Block): Block[] =>
    cases.length > 1 ? [heading(each.label, 2), block] : [block];
  // A structure's math is the same for both herds, so it is shown once.
  const seen = new Set<string>();
  const steps = ({ result: { finding, advice } }: Case): Step[] =>
    // After the shortfall, the advice is about what the farm might build, which is no part of the calculation.
    finding.working.filter(
      (step) => !advice?.working.includes(step, 1) && !seen.has(step.text) && seen.add(step.text),
    );
  return [
    // Enough days as projected must not hide too few today.
    ...cases.filter(({ result }, index) => index === 0 || result.finding.outcome === "fails").map(answer),
    ...(doubts.length > 0
      ? [
          {
            kind: "callout",
            tone: "warning",
            title: "Check this before you rely on it",
            text: sentences(
              ...doubts.slice(0, MOST_DOUBTS),
              doubts.length > MOST_DOUBTS && `There are ${doubts.length - MOST_DOUBTS} more like these.`,
            ),
          } as const,
        ]
      : []),
    byCase(
      cases,
      "Summary",
      {
        "Animal units": ({ animalUnits }) => formatNumber(animalUnits),
        "Usable storage, in gallons": gallons("usable"),
        "Liquid a year, in gallons": gallons("yearly"),
      },
      { "Days of storage: usable ÷ liquid a year × 365": ({ result }) => formatNumber(result.days ?? 0) },
    ),
    note(
      sentences(
        cases.some(({ estimated }) => estimated) &&
          "A figure marked * is the portal's estimate from published planning values, so the result is not proof of compliance.",
        `Unmarked amounts come from ${figuresBy ? WHOSE[figuresBy] : "the applicant"}, or are sums.`,
        uncounted(projected)?.message,
        "The way of counting has not been confirmed against DNR's worksheet.",
      ),
    ),
    heading("1. Liquid to store", 1),
    liquidTable(cases),
    heading("2. Usable storage, in gallons", 1),
    ...cases.flatMap((each) => titled(each, storageBlock(each, cases[0] ?? each))),
    heading("3. The math", 1),
    ...cases.flatMap((each) => titled(each, { kind: "working", steps: steps(each) })),
  ];
}

function make(farm: FormReader): Content | Needs {
  const uncounted = unanswered(farm, ["animals"]);
  if (uncounted) return uncounted;
  const cases = casesOf(farm);
  const { days, finding } = cases[0]?.result ?? {};
  if (days === undefined)
    return (
      needing(finding?.missing?.map((what) => `Give ${lowerFirst(what)}.`) ?? []) ?? {
        needs: ["Give the gallons of liquid a year."],
      }
    );
  return pages(farm, {
    title: TITLE,
    about: STORAGE.days.citation,
    caveat: "It is not an engineer's plan or evaluation.",
    blocks: blocksOf(farm, cases),
  });
}

export const storageDocument: MadeDocument = ({ farm }) => {
  const id = "storage-calculation";
  return farm.number("liquidGallons") !== 0 ? [{ id, itemId: id, title: TITLE, make: () => make(farm) }] : [];
};
