import type { ReactNode } from "react";
import { DETAILS_ON_REQUEST_AU, LARGE_CAFO_AU, type Totals } from "#lib/animal-units";
import { formatNumber } from "#lib/core";
import { bandOf, percent, scaleEnd } from "./scale.ts";

type Sizes = Pick<Totals, "combined" | "individual" | "method">;

const METHODS = [
  { id: "combined", label: "Combined", hint: "all types added" },
  { id: "individual", label: "Individual", hint: "largest group" },
] as const;

/** One total against the two lines. It repeats what is written beside it. */
export function SizeBar({ value, end = scaleEnd(value) }: { value: number; end?: number }): ReactNode {
  const near = percent(DETAILS_ON_REQUEST_AU / end);
  const large = percent(LARGE_CAFO_AU / end);
  return (
    <svg className="size-bar" width="100%" aria-hidden="true">
      <rect className="size-bar__track" y="15%" width="100%" height="70%" rx="3" />
      <rect
        className={`size-bar__fill size--${bandOf(value)}`}
        y="15%"
        width={percent(value / end)}
        height="70%"
        rx="3"
      />
      <line className="size-line size-line--near" x1={near} x2={near} y2="100%" />
      <line className="size-line size-line--large" x1={large} x2={large} y2="100%" />
    </svg>
  );
}

export function LineKey({ children }: { children?: ReactNode }): ReactNode {
  return (
    <ul className="size-key">
      {children}
      <li className="size-key__near">{DETAILS_ON_REQUEST_AU} AU: DNR may ask for your math</li>
      <li className="size-key__large">1,000 AU: large CAFO</li>
    </ul>
  );
}

/** Both totals against the two lines. */
export function TotalsPicture({ totals }: { totals: Sizes }): ReactNode {
  const end = scaleEnd(totals[totals.method]);
  const roomForLabels = LARGE_CAFO_AU / end > 0.15;
  return (
    <div className="totals-picture">
      {METHODS.map(({ id, label, hint }) => (
        <div key={id}>
          <p className="totals-picture__row">
            <span>
              <strong>{label}</strong> <span className="muted small">{hint}</span>
            </span>{" "}
            <strong className="number nowrap">{formatNumber(totals[id])} AU</strong>
          </p>
          <SizeBar value={totals[id]} end={end} />
        </div>
      ))}
      {roomForLabels && (
        <svg className="totals-picture__ticks" width="100%" height="16" aria-hidden="true">
          <text y="12">0</text>
          <text x={percent(DETAILS_ON_REQUEST_AU / end)} dx="4" y="12" textAnchor="end">
            {DETAILS_ON_REQUEST_AU}
          </text>
          <text x={percent(LARGE_CAFO_AU / end)} dx="2" y="12">
            1,000
          </text>
        </svg>
      )}
      <LineKey />
    </div>
  );
}
