import type { ReactNode } from "react";
import { describeSize } from "#lib/geometry";
import type { Item } from "./drawing.ts";
import { STAGES } from "./kind-field.tsx";
import { FAMILY_LOOKS } from "./scene.ts";

const HATCH = "M2 9L9 2M3 14L15 2M9 14L21 2M15 14L22 7";

function Swatch({
  color,
  stage = "",
  fill = `${color}55`,
  dash,
}: {
  color: string;
  stage?: string;
  fill?: string;
  dash?: string;
}): ReactNode {
  const isHatched = stage === "proposed" || stage === "modified";
  return (
    <svg className="map-swatch" viewBox="0 0 24 16" aria-hidden="true">
      <rect
        x="2"
        y="2"
        width="20"
        height="12"
        stroke={color}
        strokeWidth="2"
        fill={isHatched ? "none" : fill}
        strokeDasharray={stage === "proposed" ? "4 3" : dash}
      />
      {isHatched && <path d={HATCH} stroke={color} />}
    </svg>
  );
}

export function ItemSwatch({ family, stage }: Pick<Item, "family" | "stage">): ReactNode {
  const isBoundary = family === "production";
  return (
    <Swatch
      color={FAMILY_LOOKS[family]?.color ?? ""}
      stage={stage}
      {...(isBoundary && { fill: "none", dash: "7 2 1 2" })}
    />
  );
}

/** Its kind, whether it is proposed, and its size. */
export function describeItem({ name, kindLabel, stage, shape }: Item): string {
  const stageLabel = stage !== "existing" && STAGES.find(({ value }) => value === stage)?.label;
  const size = shape && shape.kind !== "point" && describeSize(shape);
  return [!name.startsWith(kindLabel) && kindLabel, stageLabel, size].filter(Boolean).join(" · ");
}

export function Legend({ items, changes }: { items: Item[]; changes?: boolean }): ReactNode {
  const placed = items.filter(({ shape }) => shape);
  const entries: [string, ReactNode][] = [
    ...Object.entries(FAMILY_LOOKS)
      .filter(([family]) => placed.some((item) => item.family === family))
      .map(([family, { label }]): [string, ReactNode] => [
        label,
        <ItemSwatch key={family} family={family} stage="" />,
      ]),
    ...STAGES.filter(({ value }) => value !== "existing" && placed.some(({ stage }) => stage === value)).map(
      ({ value, label }): [string, ReactNode] => [
        label,
        <Swatch key={value} color="#1b1b1b" stage={value} />,
      ],
    ),
  ];
  if (changes)
    entries.push(
      ["New or redrawn", <Swatch key="new" color="#ffbe2e" />],
      ["As it was before", <Swatch key="was" color="#1b1b1b" fill="none" dash="1 3" />],
    );
  if (entries.length === 0) return null;
  return (
    <ul className="map-legend with-script" aria-label="Legend">
      {entries.map(([label, swatch]) => (
        <li key={label}>
          {swatch} {label}
        </li>
      ))}
    </ul>
  );
}
