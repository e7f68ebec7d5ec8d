import type { ChecklistItem } from "#lib/completeness";
import type { Block, Printable } from "#lib/printable";

const NUTRIENT_PLAN: Block[] = [
  { kind: "heading", text: "Narrative" },
  {
    kind: "paragraph",
    text:
      "Liquid manure is injected in spring before planting and in fall after silage harvest. Solid manure is " +
      "spread on hay ground and worked in. None is sold or given away, and none is spread on frozen ground.",
  },
  { kind: "heading", text: "Planned spreading" },
  {
    kind: "table",
    columns: [
      { label: "Field" },
      { label: "Crop", width: 1.5 },
      { label: "Season and method", width: 2 },
      { label: "Acres", align: "right" },
      { label: "Gallons an acre", align: "right" },
    ],
    rows: Array.from({ length: 14 }, (_, index) => [
      `F-${index + 1}`,
      index % 3 === 2 ? "Alfalfa seeding" : "Corn silage",
      index % 2 ? "Fall, injected" : "Spring, injected",
      String(40 + ((index * 37) % 90)),
      `${9 + (index % 4)},000`,
    ]),
  },
];

/** Stands in for a report that the farm's engineer or crop consultant would write. */
export function sampleReport(farm: string, item: ChecklistItem): Printable {
  return {
    title: item.title,
    subtitle: farm,
    footer: "Sample document for a made-up farm.",
    blocks: [
      {
        kind: "callout",
        tone: "info",
        title: "This is a sample",
        text: "It shows where the real document goes, and meets no requirement.",
      },
      {
        kind: "facts",
        rows: [
          { label: "What belongs here", value: item.description },
          { label: "Rule", value: item.citation },
          { label: "Prepared by", value: "Sample Engineering (sample)" },
        ],
      },
      ...(item.sort === "nutrient-plan" ? NUTRIENT_PLAN : []),
    ],
  };
}
