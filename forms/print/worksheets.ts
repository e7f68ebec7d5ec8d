import { renewsPermit } from "#lib/completeness";
import {
  ANIMAL_TYPES,
  animalUnitTotals,
  LARGE_CAFO_AU,
  type AnimalUnitRow,
  type Factor,
  type HerdEntry,
  type Totals,
} from "#lib/animal-units";
import { formatDate } from "#lib/dates";
import type { Block, Cell, Column } from "#lib/printable";
import { formatNumber } from "#lib/core";
import type { Period } from "../3400-25a/index.ts";
import type { Assessment } from "../assess.ts";
import type { Site } from "../facts.ts";
import { largerHerd } from "../size.ts";
import { NOT_ANSWERED } from "./schedules.ts";

const PERIODS: Record<Period, string> = { current: "Current", projected: "Projected" };
const right = (label: string, width = 1): Column => ({ label, align: "right", width });
const COLUMNS: Column[] = [
  { label: "Animal type", width: 3.5 },
  right("Combined factor", 1.1),
  right("Head"),
  right("Combined AU", 1.1),
  right("Individual factor", 1.1),
  right("Head in group"),
  right("Individual AU", 1.1),
];

const factor = ({ value, confirmed }: Factor): string => `${formatNumber(value)}${confirmed ? "" : " †"}`;
const amount = (value: number | undefined): string => (value ? formatNumber(value) : "–");
const au = (value: number | undefined): string =>
  value === undefined ? NOT_ANSWERED : `${formatNumber(value)} AU`;

/** The individual method's cells of a group stand once, across all its rows. */
function groupCells(
  { groups }: Totals,
  group: string | null | undefined,
  groupFactor: string,
  before: number,
  size: number,
): Cell[] {
  if (before > 0) return [null, null, null];
  const total = groups.find((each) => each.group === group);
  return [groupFactor, amount(total?.head), amount(total?.animalUnits)].map((text) => ({
    text,
    rowSpan: size,
  }));
}

function listedRows(totals: Totals): Cell[][] {
  return ANIMAL_TYPES.map(({ id, label, combined, individual }) => {
    const row = totals.rows.find(({ type, listed }) => listed && type === id);
    const own = [
      { text: label, bold: row !== undefined },
      factor(combined),
      amount(row?.head),
      amount(row?.combined),
    ];
    if (!individual) return [...own, "None", "", ""];
    const members = ANIMAL_TYPES.filter((type) => type.individual?.group === individual.group);
    const confirmed = members.every((type) => type.individual?.confirmed);
    const before = members.findIndex((type) => type.id === id);
    return [
      ...own,
      ...groupCells(totals, individual.group, factor({ ...individual, confirmed }), before, members.length),
    ];
  });
}

function unlistedRows(totals: Totals): Cell[][] {
  const inGroup = (group: string | null): AnimalUnitRow[] =>
    totals.rows.filter((row) => !row.listed && row.group === group);
  return totals.groups.flatMap(({ group }) =>
    inGroup(group).map((row, before, members) => {
      const basis =
        row.weightLb === undefined ? "DNR's equivalency" : `by live weight, ${formatNumber(row.weightLb)} lb`;
      const perHead = formatNumber(row.combinedFactor);
      return [
        { text: `${row.label} (${basis})`, bold: true },
        perHead,
        amount(row.head),
        amount(row.combined),
        ...groupCells(totals, group, members.length > 1 ? "As combined" : perHead, before, members.length),
      ];
    }),
  );
}

function worksheet(
  title: string,
  totals: Totals,
  more: { label: string; value: string }[],
  counted: boolean,
): Block[] {
  const { combined, individual, animalUnits, method } = totals;
  const size = `${au(animalUnits)}, by the ${method} method${counted ? "" : " (counts not finished)"}`;
  return [
    { kind: "page-break" },
    { kind: "heading", text: title },
    {
      kind: "table",
      columns: COLUMNS,
      rows: [...listedRows(totals), ...unlistedRows(totals)],
      totals: [
        [
          "Totals: all rows, and the highest group",
          "",
          "",
          formatNumber(combined),
          "",
          "",
          formatNumber(individual),
        ],
      ],
    },
    { kind: "facts", rows: [{ label: "Animal units (the higher total)", value: size }, ...more] },
    {
      kind: "paragraph",
      tone: "note",
      text: "Factors are from Tables 2A and 2B of NR 243.05. The combined method adds every row; the individual method takes the one highest group. † marks one that could not be confirmed against an official copy.",
    },
  ];
}

function permitLine(assessment: Assessment, period: Period): { label: string; value: string }[] {
  const { verdict, counted } = assessment;
  const { animalUnits } = assessment[period];
  const larger = largerHerd(assessment).animalUnits;
  const unknown = "Not known until all animals are counted";
  const answer = animalUnits >= LARGE_CAFO_AU ? "Yes" : counted ? "No" : unknown;
  const basis =
    larger > animalUnits
      ? ` (on the ${period === "current" ? "projected" : "current"} herd of ${au(larger)})`
      : "";
  return [
    {
      label: "Is the whole operation at 1,000 AU or more?",
      value: `${answer}: ${au(animalUnits)} ${period === "current" ? "today" : "projected"}`,
    },
    { label: "Is a permit needed?", value: verdict ? verdict.headline + basis : unknown },
  ];
}

function siteSheets(assessment: Assessment, site: Site): Block[] {
  const dates = site.expansions.map((date) => formatDate(date)).join("; ") || "None given";
  return (["current", "projected"] as const).flatMap((period) => {
    const herd: HerdEntry[] = site[period];
    const expansions = period === "projected" ? [{ label: "Expansion dates", value: dates }] : [];
    const more = [...expansions, ...permitLine(assessment, period)];
    return worksheet(
      `${PERIODS[period]} animal units: ${site.name}`,
      animalUnitTotals(herd),
      more,
      assessment.counted,
    );
  });
}

function summary(assessment: Assessment): Block[] {
  const { facts, current, projected, verdict, counted, planAnimalUnits } = assessment;
  const figures = (totals: Totals): string[] => [totals.combined, totals.individual].map(formatNumber);
  const unfinished: Block = {
    kind: "callout",
    tone: "warning",
    title: "The counts are not finished",
    text: "Some head counts are missing or unusable, so these totals may be too low.",
  };
  const sized = renewsPermit(facts)
    ? []
    : [{ label: "The nutrient plan must be sized for", value: au(planAnimalUnits) }];
  return [
    ...(counted ? [] : [unfinished]),
    { kind: "heading", text: "The whole operation" },
    {
      kind: "table",
      columns: [
        { label: "Site", width: 2.2 },
        right("Current, combined"),
        right("Current, individual"),
        right("Projected, combined"),
        right("Projected, individual"),
      ],
      rows: facts.sites.map((site) => [
        site.name,
        ...figures(animalUnitTotals(site.current)),
        ...figures(animalUnitTotals(site.projected)),
      ]),
      totals: [["All sites together, AU", ...figures(current), ...figures(projected)]],
    },
    ...(verdict
      ? [
          {
            kind: "callout",
            tone: "info",
            title: verdict.headline,
            text: `${verdict.message} (${verdict.citation})`,
          } as const,
        ]
      : []),
    {
      kind: "facts",
      rows: [
        { label: "Expected at the end of the first permit year", value: au(facts.firstYearAnimalUnits) },
        { label: "Most expected during the permit term", value: au(facts.termAnimalUnits) },
        ...sized,
      ],
    },
    ...(verdict
      ? ([
          { kind: "heading", level: 2, text: "The math, for the larger of the two herds" },
          {
            kind: "working",
            steps: [
              ...verdict.working,
              ...verdict.flags.map(({ message, citation }) => ({ text: message, citation })),
            ],
          },
        ] satisfies Block[])
      : []),
  ];
}

/** A summary, then a current and a projected sheet for each site, and for all sites together. */
export function worksheetBlocks(assessment: Assessment): Block[] {
  const { sites } = assessment.facts;
  const together = (["current", "projected"] as const).flatMap((period) =>
    worksheet(
      `${PERIODS[period]} animal units: all sites together`,
      assessment[period],
      permitLine(assessment, period),
      assessment.counted,
    ),
  );
  return [
    ...summary(assessment),
    ...sites.flatMap((site) => siteSheets(assessment, site)),
    ...(sites.length > 1 ? together : []),
  ];
}
