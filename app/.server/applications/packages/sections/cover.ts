import { DETAILS_ON_REQUEST_AU, LARGE_CAFO_AU } from "#lib/animal-units";
import { blockingItems, duringTerm, filingType } from "#lib/completeness";
import { formatDate, formatMoment, type IsoDate } from "#lib/dates";
import { describeTimeLeft } from "#lib/deadlines";
import type { Section } from "#lib/pdf";
import type { Block } from "#lib/printable";
import { formatNumber, plural } from "#lib/core";
import type { Herd, Particulars } from "../source.ts";

const au = (value: number): string => `${formatNumber(value)} AU`;

export const isDraft = ({ signed, checklist }: Particulars): boolean =>
  !signed && blockingItems(checklist).length > 0;

/** The warning at the head of every generated page. The signed package, which is the one to file, has none. */
export function noticeOf(particulars: Particulars): string | undefined {
  if (particulars.signed) return undefined;
  const filing = particulars.filedOn ? "Working copy, not the one filed" : "Not filed yet";
  return isDraft(particulars) ? `DRAFT  ·  ${filing}` : filing;
}

function statusCallout(particulars: Particulars): Block {
  const { signed, checklist, filedOn } = particulars;
  if (signed) {
    const { name, title, signedAt } = signed.signature;
    const when = formatMoment(new Date(signedAt));
    const text =
      signed.mode === "agency"
        ? `Submitted ${when}. That is not an approval, nor a finding that it is complete.`
        : `Signed ${when}. Signing does not file it: it is filed on the day that DNR receives it.`;
    return { kind: "callout", tone: "success", title: `Signed by ${name}, ${title}`, text };
  }
  const filing = filedOn
    ? `This is a working copy, and not what was filed on ${formatDate(filedOn)}.`
    : "Not filed yet.";
  if (!isDraft(particulars)) {
    const text =
      "Every item that the checklist requires is here. It still has to be signed and filed with DNR.";
    return { kind: "callout", tone: "info", title: filing, text };
  }
  const missing = plural(blockingItems(checklist).length, "required item is", "required items are");
  const text = `${filing} Do not file this copy. What is missing is listed after the contents.`;
  return { kind: "callout", tone: "error", title: `DRAFT: ${missing} missing`, text };
}

function concernsCallout({ concerns = [] }: Particulars): Block[] {
  const text = concerns.map(({ message, citation }) => `${message} [${citation}]`).join("\n");
  return text
    ? [{ kind: "callout", tone: "warning", title: "A reviewer is likely to ask about this", text }]
    : [];
}

function applicant(particulars: Particulars, preparedOn: IsoDate): Block {
  const { reference, ownerName, permitNumber, sites } = particulars;
  const places = sites.map(({ name, county }) => (county ? `${name} (${county} County)` : name));
  const rows = [
    { label: "Reference", value: reference },
    { label: "Owner or operator", value: ownerName },
    { label: "WPDES permit number", value: permitNumber },
    { label: sites.length === 1 ? "Site" : "Sites", value: places.join("; ") },
    { label: "Prepared on", value: formatDate(preparedOn) },
  ];
  return { kind: "facts", rows: rows.flatMap(({ label, value }) => (value ? { label, value } : [])) };
}

function size({ verdict, herds }: Particulars): Block[] {
  const bar = (label: string, { animalUnits, method }: Herd) => ({
    label: `${label}, ${method} method`,
    value: animalUnits,
    text: au(animalUnits),
  });
  const bars: Block[] = herds
    ? [
        {
          kind: "bars",
          bars: [bar("Now", herds.current), bar("Projected", herds.projected)],
          thresholds: [
            { label: `${au(DETAILS_ON_REQUEST_AU)}: details on request`, value: DETAILS_ON_REQUEST_AU },
            { label: `${au(LARGE_CAFO_AU)}: large CAFO`, value: LARGE_CAFO_AU },
          ],
        },
      ]
    : [{ kind: "paragraph", text: "Some head counts on form 3400-25A are still missing." }];
  if (!verdict) return [{ kind: "heading", text: "The size of the operation is not known yet" }, ...bars];
  const caution = verdict.unconfirmed
    ? " This rests on a factor that is unconfirmed or estimated: confirm it with DNR."
    : "";
  return [
    { kind: "heading", text: verdict.headline },
    { kind: "paragraph", text: `${verdict.message} [${verdict.citation}]${caution}` },
    ...bars,
  ];
}

function deadlineTable({ deadlines, signed }: Particulars): Block {
  if (deadlines.length === 0)
    return { kind: "paragraph", text: "The date that starts the clock is not given yet." };
  const status = (deadline: Particulars["deadlines"][number]): string => {
    if (deadline.filedOn) return describeTimeLeft({ ...deadline, daysLeft: 0 });
    if (deadline.status === "missed") return "Date passed";
    return signed ? "Open at signing" : "Open";
  };
  return {
    kind: "table",
    columns: [
      { label: "Filing", width: 2.5 },
      { label: "Due", width: 1.05 },
      { label: "File by", width: 1.05 },
      { label: "Status", width: 1.2 },
      { label: "Rule", width: 1.5 },
    ],
    rows: deadlines.map((deadline) => [
      deadline.title,
      { text: formatDate(deadline.due, "short"), bold: true },
      formatDate(deadline.fileBy, "short"),
      status(deadline),
      deadline.citation,
    ]),
  };
}

export function cover(particulars: Particulars, preparedOn: IsoDate): Section {
  return {
    masthead: `${duringTerm(particulars) ? "UNDER A WPDES PERMIT" : "WPDES PERMIT APPLICATION"}  ·  CH. NR 243, WIS. ADM. CODE`,
    title: particulars.name,
    subtitle: filingType(particulars).label,
    footer: `For the Wisconsin Department of Natural Resources (DNR). ${duringTerm(particulars) ? "" : "The forms follow the structure of DNR's and are not its printed originals. "}“File by” is the last day, on or before the due date, when state offices are open.`,
    blocks: [
      statusCallout(particulars),
      ...concernsCallout(particulars),
      applicant(particulars, preparedOn),
      ...(duringTerm(particulars) ? [] : size(particulars)),
      { kind: "heading", text: "Deadlines" },
      deadlineTable(particulars),
    ],
  };
}
