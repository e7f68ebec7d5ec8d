import type { Person } from "#lib/access";
import { foldText } from "#lib/core";
import type { OutputCell, OutputRows } from "#lib/tables";
import { textOf, type Portal } from "#server/platform";
import { portfolioOf, type PortfolioRow } from "./portfolio.ts";

const SOON_DAYS = 90;

const FILTERS: { value: string; label: string; keeps: (farm: PortfolioRow) => boolean }[] = [
  { value: "preparer", label: "The preparer's turn", keeps: ({ turn }) => turn === "Preparer" },
  { value: "signer", label: "Waiting for a signature", keeps: ({ turn }) => turn === "Signer" },
  { value: "dnr", label: "Waiting for DNR", keeps: ({ turn }) => turn === "DNR" },
  {
    value: "soon",
    label: `Overdue, or due within ${SOON_DAYS} days`,
    keeps: ({ deadline }) => deadline !== undefined && deadline.daysLeft <= SOON_DAYS,
  },
  { value: "no-permit", label: "No permit on record", keeps: ({ permit }) => !permit },
];

export interface FoundPortfolio {
  query: { search: string; county: string; show: string };
  farms: PortfolioRow[];
  /** How many farms there are before any is filtered out. */
  total: number;
  counties: string[];
  filters: { value: string; label: string }[];
}

/** The farms that match an address's `search`, `county` and `show`. Every word of the search must match. */
export function searchPortfolio(portal: Portal, person: Person, params: URLSearchParams): FoundPortfolio {
  const all = portfolioOf(portal, person);
  const counties = [...new Set(all.map(({ county }) => county))].sort();
  const county = counties.find((each) => each === params.get("county")) ?? "";
  const filter = FILTERS.find(({ value }) => value === params.get("show"));
  const search = textOf(params, "search").slice(0, 200);
  const words = foldText(search).split(/\s+/);
  const farms = all.filter((farm) => {
    const text = foldText([farm.name, farm.county, farm.permit?.number].join(" "));
    const found = words.every((word) => text.includes(word));
    return found && (!county || farm.county === county) && (filter?.keeps(farm) ?? true);
  });
  return {
    query: { search, county, show: filter?.value ?? "" },
    farms,
    total: all.length,
    counties,
    filters: FILTERS.map(({ value, label }) => ({ value, label })),
  };
}

const COLUMNS: Record<string, (farm: PortfolioRow) => OutputCell> = {
  operation: (farm) => farm.name,
  county: (farm) => farm.county,
  your_role: (farm) => farm.role,
  permit_number: (farm) => farm.permit?.number,
  permit_status: (farm) => farm.permit?.status.label,
  next_deadline: (farm) => farm.deadline?.title,
  due: (farm) => farm.deadline?.due,
  days_left: (farm) => farm.deadline?.daysLeft,
  whose_turn: (farm) => farm.turn,
  next_step: (farm) => farm.step?.label,
};

export const exportPortfolio = (farms: PortfolioRow[]): OutputRows => [
  Object.keys(COLUMNS),
  ...farms.map((farm) => Object.values(COLUMNS).map((cell) => cell(farm))),
];
