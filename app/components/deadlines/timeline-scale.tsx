import type { ReactElement } from "react";
import { dateOf, daysBetween, formatDate, partsOf, type IsoDate } from "#lib/dates";
import { urgencyOf } from "./time-left.tsx";
import { stack, type Stop } from "./timeline-layout.ts";

const MARGIN_PERCENT = 6;
const ROW_HEIGHT = 28;
/** How many gaps between labels fit across a phone. */
const MOST_GAPS = 4.5;

const TICK_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120, 600, 1200];

/** First days of months, evenly spaced and few enough to label on a phone. */
function ticksBetween(first: IsoDate, last: IsoDate): { date: IsoDate; label: string }[] {
  const monthOf = (date: IsoDate): number => partsOf(date).year * 12 + partsOf(date).month - 1;
  const [from, to] = [monthOf(first) + 1, monthOf(last)];
  const step = TICK_MONTHS.find((months) => (to - from + 2) / months <= MOST_GAPS) ?? 2400;
  const ticks = [];
  for (let month = Math.ceil(from / step) * step; month <= to; month += step) {
    const date = dateOf(Math.floor(month / 12), (month % 12) + 1, 1);
    ticks.push({ date, label: step < 12 ? formatDate(date, "short").replace(" 1,", "") : date.slice(0, 4) });
  }
  return ticks;
}

/** The stops to scale. It has no viewBox, so it stretches to any width while its text keeps its size. */
export function TimelineScale({ stops, today }: { stops: readonly Stop[]; today: IsoDate }): ReactElement {
  const dates = [today, ...stops.map(({ date }) => date)].sort();
  const [first = today, last = today] = [dates[0], dates.at(-1)];
  const span = Math.max(1, daysBetween(first, last));
  const position = (date: IsoDate): number =>
    MARGIN_PERCENT + ((100 - 2 * MARGIN_PERCENT) * daysBetween(first, date)) / span;
  const x = (date: IsoDate): string => `${position(date).toFixed(2)}%`;

  const rows = stack(stops.map(({ date }) => position(date)));
  const axis = 58 + Math.max(0, ...rows) * ROW_HEIGHT;
  const markers = stops.map((stop, index) => ({ stop, y: axis - 24 - (rows[index] ?? 0) * ROW_HEIGHT }));

  return (
    // The list that follows says all that this shows.
    <svg className="deadline-scale" width="100%" height={axis + 28} aria-hidden="true">
      <line className="deadline-scale__axis" x1="1%" x2="99%" y1={axis} y2={axis} />
      <line className="deadline-scale__past" x1="1%" x2={x(today)} y1={axis} y2={axis} />
      {ticksBetween(first, last).map(({ date, label }) => (
        <g key={date}>
          <line className="deadline-scale__stem" x1={x(date)} x2={x(date)} y1={axis} y2={axis + 9} />
          <text className="deadline-scale__tick" x={x(date)} y={axis + 23} textAnchor="middle">
            {label}
          </text>
        </g>
      ))}
      <line className="deadline-scale__today" x1={x(today)} x2={x(today)} y1={17} y2={axis + 3} />
      <text className="deadline-scale__today-label" x={x(today)} y={13} textAnchor="middle">
        Today
      </text>
      {markers.map(({ stop, y }, index) => (
        <line
          key={index}
          className="deadline-scale__stem"
          x1={x(stop.date)}
          x2={x(stop.date)}
          y1={y}
          y2={axis}
        />
      ))}
      {markers.map(({ stop, y }, index) => (
        <svg key={index} x={x(stop.date)} y={y} overflow="visible">
          {"deadlines" in stop ? (
            <g className={`deadline--${urgencyOf(stop.deadlines[0])}`}>
              <circle className="deadline-scale__marker" r={12} />
              <text className="deadline-scale__number" y={5} textAnchor="middle">
                {stop.number}
              </text>
            </g>
          ) : (
            <path className="deadline-scale__event" d="M0-9 9 0 0 9-9 0Z" />
          )}
        </svg>
      ))}
    </svg>
  );
}
