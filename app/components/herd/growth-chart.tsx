import type { ReactNode } from "react";
import { DETAILS_ON_REQUEST_AU, LARGE_CAFO_AU } from "#lib/animal-units";
import { daysBetween, formatDate, type IsoDate } from "#lib/dates";
import { newYearsOf, type Outlook } from "#lib/growth";
import { formatNumber } from "#lib/core";
import { percent } from "./scale.ts";
import { LineKey } from "./totals-picture.tsx";

const MOST_YEAR_LABELS = 6;

/** Round ticks that take in the herd and both lines. Lines, unlike bars, need not start from zero. */
function ticksFor(sizes: number[]): number[] {
  const [least, most] = [
    Math.min(...sizes, DETAILS_ON_REQUEST_AU - 50),
    Math.max(...sizes, LARGE_CAFO_AU + 50),
  ];
  const power = 10 ** Math.floor(Math.log10((most - least) / 5));
  const step = power * ([1, 2, 2.5, 5].find((multiple) => multiple * power * 5 >= most - least) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Both totals over the years of a plan. The table of milestones says the same in words. */
export function GrowthChart({
  outlook: { points, plan, crossing, headline },
}: {
  outlook: Outlook;
}): ReactNode {
  const days = daysBetween(plan.start, points.at(-1)?.date ?? plan.start);
  const ticks = ticksFor(points.flatMap(({ combined, individual }) => [combined, individual]));
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const x = (date: IsoDate): number => daysBetween(plan.start, date) / days;
  const y = (size: number): number => (top - size) / (top - bottom);
  const across = (size: number): Record<string, string> => ({
    x2: "100%",
    y1: percent(y(size)),
    y2: percent(y(size)),
  });
  const trace = (method: "combined" | "individual"): string =>
    points
      .map((point) => `${(1000 * x(point.date)).toFixed(1)},${(1000 * y(point[method])).toFixed(1)}`)
      .join(" ");
  const years = newYearsOf(points);
  const labeled = years.filter((_, index) => index % Math.ceil(years.length / MOST_YEAR_LABELS) === 0);
  const crossed = crossing?.cause === "already" ? undefined : crossing?.date;
  return (
    <figure className="growth-chart">
      <svg
        role="img"
        aria-label={`Chart of both totals by date. ${headline}. The table below gives the figures.`}
      >
        <rect className="growth-chart__large" width="100%" height={percent(y(LARGE_CAFO_AU))} />
        {ticks.map((size) => (
          <g key={size}>
            <line className="growth-chart__grid" {...across(size)} />
            <text x="-6" y={percent(y(size))} dy="4" textAnchor="end">
              {size >= 100_000 ? `${formatNumber(size / 1000)}k` : formatNumber(size)}
            </text>
          </g>
        ))}
        {labeled.map((date) => (
          <g key={date}>
            <line className="growth-chart__grid" x1={percent(x(date))} x2={percent(x(date))} y2="100%" />
            <text x={percent(x(date))} y="100%" dy="18" textAnchor="middle">
              {date.slice(0, 4)}
            </text>
          </g>
        ))}
        <line className="size-line size-line--near" {...across(DETAILS_ON_REQUEST_AU)} />
        <line className="size-line size-line--large" {...across(LARGE_CAFO_AU)} />
        <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
          <polyline className="growth-chart__individual" points={trace("individual")} />
          <polyline className="growth-chart__combined" points={trace("combined")} />
        </svg>
        {crossed && (
          <g className="growth-chart__crossing">
            <line x1={percent(x(crossed))} x2={percent(x(crossed))} y1="-4" y2={percent(y(LARGE_CAFO_AU))} />
            <circle cx={percent(x(crossed))} cy={percent(y(LARGE_CAFO_AU))} r="5" />
            <text x={percent(x(crossed))} y="-9" textAnchor={x(crossed) > 0.85 ? "end" : "middle"}>
              {formatDate(crossed, "short")}
            </text>
          </g>
        )}
      </svg>
      <LineKey>
        <li className="size-key__combined">Combined total</li>
        <li className="size-key__individual">Individual total</li>
      </LineKey>
    </figure>
  );
}
