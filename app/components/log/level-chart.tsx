import type { ReactNode } from "react";
import { daysBetween, formatDate } from "#lib/dates";
import { describeLevel, type Period } from "#lib/log";
import type { LogPage } from "#server/log";
import { Why } from "#ui";

type Props = LogPage["levels"][number] & { period: Period };

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** The level over time, with full at the top. Text is placed by percent, so it keeps its size at any width. */
function Picture({ structure, readings, forecast, period }: Props): ReactNode {
  const { operatingLevel, markLevel, name } = structure;
  const limits = [
    { label: "Margin of safety", level: 0, look: "safety" },
    { label: "Maximum operating level", level: operatingLevel, look: "operating" },
    { label: "180-day mark", level: markLevel, look: "mark" },
  ].flatMap(({ level, ...limit }) => (level === undefined ? [] : { ...limit, level }));
  const levels = [...readings, ...limits].map(({ level }) => level / 12);
  const [top, bottom] = [Math.floor(Math.min(...levels)), Math.floor(Math.max(...levels)) + 1];
  const step = Math.ceil((bottom - top) / 5);
  const feet = Array.from({ length: bottom - top + 1 }, (_, index) => top + index).filter(
    (foot) => foot % step === 0,
  );
  const [from = period.from, last] = [readings[0]?.date, readings.at(-1)];
  const to = [forecast?.fullOn, last?.date].filter(Boolean).sort().at(-1) ?? period.to;
  const x = (date: string): number => daysBetween(from, date) / (daysBetween(from, to) || 1);
  const y = (level: number): number => (level / 12 - top) / (bottom - top);
  const across = (level: number) => ({ x1: 0, x2: "100%", y1: percent(y(level)), y2: percent(y(level)) });

  return (
    <figure className="level-chart">
      <svg
        role="img"
        aria-label={`The level of ${name} from ${formatDate(from)}, in feet below the margin of safety`}
      >
        {feet.map((foot) => (
          <g key={foot}>
            <line className="level-chart__grid" {...across(foot * 12)} />
            <text x={-6} y={percent(y(foot * 12))} dy={4} textAnchor="end">
              {-foot || 0} ft
            </text>
          </g>
        ))}
        {limits.map(({ level, look }) => (
          <line key={look} className={`level-chart__${look}`} {...across(level)} />
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          <polyline
            points={readings
              .map(({ date, level }) => `${x(date).toFixed(4)},${y(level).toFixed(4)}`)
              .join(" ")}
          />
          {last && forecast?.fullOn && forecast.fullOn > last.date && (
            <polyline
              className="level-chart__ahead"
              points={`${x(last.date)},${y(last.level)} 1,${y(operatingLevel ?? 0)}`}
            />
          )}
        </svg>
        {last && <circle cx={percent(x(last.date))} cy={percent(y(last.level))} r={5} />}
        <text y="100%" dy={18}>
          {formatDate(from, "short")}
        </text>
        {to > from && (
          <text x="100%" y="100%" dy={18} textAnchor="end">
            {formatDate(to, "short")}
          </text>
        )}
      </svg>
      <figcaption>
        {limits.map(({ label, look }) => (
          <span key={look} className={`level-chart__${look}`}>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function LevelChart(props: Props): ReactNode {
  const { structure, readings, forecast } = props;
  const last = readings.at(-1);
  return (
    <>
      <h3>{structure.name}</h3>
      {last ? (
        <>
          <p>
            On {formatDate(last.date)} it stood {describeLevel(last.level)}.{" "}
            <strong>{forecast?.message}</strong>
          </p>
          <Picture {...props} />
          {forecast && forecast.working.length > 0 && <Why steps={forecast.working} />}
        </>
      ) : (
        <p>No level was logged in this period.</p>
      )}
    </>
  );
}
