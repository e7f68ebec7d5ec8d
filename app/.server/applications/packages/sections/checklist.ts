import {
  blockingItems,
  type ChecklistItem,
  filingType,
  nounOf,
  STATUS_LABELS,
  SUPPORTING_DOCUMENTS,
} from "#lib/completeness";
import type { Block, Cell, Printable } from "#lib/printable";
import { formatNumber } from "#lib/core";
import type { Listing } from "../listing.ts";
import type { Particulars } from "../source.ts";

export function stillMissing({ checklist, kind }: Particulars): Printable {
  return {
    title: "What is still missing",
    subtitle: `The ${nounOf({ kind })} is not complete until each of these is done.`,
    blocks: [
      {
        kind: "table",
        columns: [
          { label: "Item", width: 2.6 },
          { label: "Rule", width: 1.4 },
          { label: "What to do", width: 3.6 },
        ],
        rows: blockingItems(checklist).map(({ title, citation, missing }) => [
          { text: title, bold: true },
          citation,
          missing.join("\n"),
        ]),
      },
    ],
  };
}

function statusOf(item: ChecklistItem): Cell {
  if (item.status !== "missing") return STATUS_LABELS[item.status];
  if (item.deferralRequested) return { text: "Deferral requested", bold: true };
  return item.required ? { text: STATUS_LABELS.missing, bold: true } : "Optional, not provided";
}

export function checklist(particulars: Particulars, { exhibits }: Listing): Printable {
  const { planAnimalUnits } = particulars;
  const items = particulars.checklist.filter(
    ({ id }) => id !== SUPPORTING_DOCUMENTS || exhibits.some(({ item }) => item.id === id),
  );
  const row = (item: ChecklistItem): Cell[] => {
    const exhibit = exhibits.find((each) => each.item.id === item.id);
    const why = item.status === "not-applicable" || item.status === "deferred" ? `\n${item.description}` : "";
    return [
      item.title +
        (item.unconfirmed ? " *" : "") +
        (item.takesFiles && item.status !== "deferred" ? "" : why),
      item.citation,
      exhibit && item.status === "not-applicable" ? STATUS_LABELS.met : statusOf(item),
      exhibit ? `Attachment ${exhibit.number}` : item.sort === "form" ? "Forms" : "",
    ];
  };
  const rows = [...new Set(items.map(({ group }) => group))].flatMap((group): Cell[][] => [
    [{ text: group, heading: true }],
    ...items.filter((item) => item.group === group).map(row),
  ]);
  const note = (text: string): Block => ({ kind: "paragraph", tone: "note", text });
  return {
    title: "Checklist",
    subtitle: `What ${filingType(particulars).checklist.citation.replace(/\(.*/, "")} asks of this operation, worked out from its answers.`,
    blocks: [
      {
        kind: "table",
        columns: [
          { label: "Item", width: 3.6 },
          { label: "Rule", width: 1.4 },
          { label: "Status", width: 1.5 },
          { label: "Where", width: 1.1 },
        ],
        rows,
      },
      ...(planAnimalUnits === undefined || !filingType(particulars).checklist.parts.includes("nutrient-plan")
        ? []
        : [note(`The nutrient management plan must be sized for ${formatNumber(planAnimalUnits)} AU.`)]),
      note("“Provided” means that an item is present. Whether it is adequate is for DNR to decide."),
      ...(items.some(({ unconfirmed }) => unconfirmed)
        ? [note("* This requirement could not be compared with an official copy. Confirm it with DNR.")]
        : []),
    ],
  };
}
