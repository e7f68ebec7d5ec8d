import { duringTerm, filingType, nounOf, type ApplicationKind } from "../completeness/index.ts";
import { formatDate, type IsoDate } from "../dates/index.ts";
import { heading, letter, paragraph, type Block, type Printable } from "../printable/index.ts";
import { formatNumber, plural } from "../core/index.ts";
import type { Mode } from "../workflow/index.ts";
import { DETAILS_ON_REQUEST_AU } from "../animal-units/index.ts";

export interface Letterhead {
  mode: Mode;
  /** The office that runs the portal. */
  office: string;
  reviewer: string;
  sentOn: IsoDate;
  operation: string;
  reference: string;
  kind: ApplicationKind;
  /** The day the first submission came in. */
  receivedOn: IsoDate;
}

export interface RequestedItem {
  title: string;
  citation: string;
  request: string;
}

const unlessBlank = (text: string): Block[] => (text ? [paragraph(text)] : []);

const IN_HOUSE = {
  title: "This is an in-house review",
  text: "It does not come from DNR, and it does not file the application.",
};

function reviewLetter(head: Letterhead, title: string, body: Block[]): Printable {
  return letter({
    title,
    subtitle: head.operation,
    footer: `${head.reference} · ${formatDate(head.sentOn)}`,
    warning: head.mode === "preparer" ? IN_HOUSE : undefined,
    date: head.sentOn,
    about: {
      Operation: head.operation,
      Application: `${filingType(head).label}, ${head.reference}`,
      [head.mode === "agency" ? "First received" : "First signed"]: formatDate(head.receivedOn),
    },
    from: `${head.reviewer}, ${head.office}`,
    body,
  });
}

export function deficiencyLetter(
  head: Letterhead,
  asked: { items: RequestedItem[]; answerBy: IsoDate; message: string },
): Printable {
  const kept = head.mode === "agency" ? ` The ${nounOf(head)} keeps the date it was first received.` : "";
  return reviewLetter(head, "Deficiency letter", [
    {
      kind: "callout",
      tone: "info",
      title: `Answer by ${formatDate(asked.answerBy, "weekday")}`,
      text: `The ${nounOf(head)} is not yet complete. Fix only the ${plural(asked.items.length, "item")} below.${kept}`,
    },
    ...unlessBlank(asked.message),
    ...asked.items.flatMap((item, index): Block[] => [
      heading(`${index + 1}. ${item.title}${item.citation && ` (${item.citation})`}`, 3),
      paragraph(item.request),
    ]),
    heading("How to answer"),
    paragraph(
      `Sign in to the portal, make the changes, write an answer to each item, and sign the ${nounOf(head)} again.`,
    ),
  ]);
}

export function completenessLetter(
  head: Letterhead,
  found: { deferred: string[]; message: string },
): Printable {
  const deferred: Block[] = [
    heading("Deferred into the permit term"),
    { kind: "list", items: found.deferred },
    paragraph("A deferral does not delay compliance with NR 243.13 (note to NR 243.12(2)(a)4)."),
  ];
  const next = filingType(head).followedBy
    ? "The final application is still due at least 180 days before the operation becomes a large CAFO (NR 243.12(1)(a))."
    : "DNR decides on the permit separately, and may ask for more information.";
  const { checklist, guide } = filingType(head);
  const finding = duringTerm(head)
    ? `This finds that the filing holds what ${checklist.citation} asks for. It is not an approval. ${guide.next}`
    : `This finds that the application holds what NR 243.12 asks for. It is not a permit. ${next}`;
  return reviewLetter(head, "Completeness letter", [
    {
      kind: "callout",
      tone: "success",
      title: `The ${nounOf(head)} is complete`,
      text: finding,
    },
    ...unlessBlank(found.message),
    ...(found.deferred.length > 0 ? deferred : []),
  ]);
}

export function rejectionLetter(head: Letterhead, reason: string): Printable {
  return reviewLetter(head, "Rejection letter", [
    { kind: "callout", tone: "error", title: `The ${nounOf(head)} is rejected`, text: reason },
    paragraph(
      duringTerm(head)
        ? "It no longer counts toward its deadline. To go on, start it again."
        : "It no longer counts toward any deadline in NR 243.12(1). To go on, start a new application.",
    ),
  ]);
}

export function detailsLetter(
  head: Letterhead,
  asked: { animalUnits: number; request: string; answerBy: IsoDate },
): Printable {
  return reviewLetter(head, "Request for animal unit details", [
    { kind: "callout", tone: "info", title: `Answer by ${formatDate(asked.answerBy, "weekday")}` },
    paragraph(
      `The application shows ${formatNumber(asked.animalUnits)} animal units. An operation with ${DETAILS_ON_REQUEST_AU} or more must, on request, say how it calculated them (NR 243.11(4)).`,
    ),
    heading("What to send"),
    paragraph(asked.request),
    paragraph("Sign in to the portal to answer. You need not sign the application again."),
  ]);
}
