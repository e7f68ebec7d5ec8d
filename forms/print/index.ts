import { FILING_TYPES, filingType, type FilingType } from "#lib/completeness";
import { formatMoment } from "#lib/dates";
import type { Block, Printable } from "#lib/printable";
import { CERTIFICATION } from "#lib/review";
import type { Assessment } from "../assess.ts";
import { reviewOf } from "../engine/index.ts";
import { readAnswers, type FilledForm } from "../versions.ts";
import { printedSections } from "./answer-blocks.ts";
import { NOT_ANSWERED } from "./schedules.ts";
import { annualReportSections, buildingSections, type PrintedSection } from "./term-filings.ts";
import { worksheetBlocks } from "./worksheets.ts";

export interface PrintedSignature {
  name: string;
  title: string;
  /** The signer's statement of authority. */
  authority: string;
  /** As `toISOString` writes it. */
  signedAt: string;
}

const LINE = "\n_______________________________________________";

const notOriginal = (number: string): string =>
  `This follows the structure of DNR form ${number}. It is not DNR's printed original, and its sections and labels could not be confirmed against one.`;

function certification(signature: PrintedSignature | undefined): Block[] {
  const rows = signature
    ? [
        { label: "Name", value: signature.name },
        { label: "Title", value: signature.title },
        { label: "Authority to sign", value: signature.authority },
        { label: "Signature", value: `Signed electronically by ${signature.name}` },
        { label: "Date", value: formatMoment(new Date(signature.signedAt)) },
      ]
    : ["Name", "Title", "Signature", "Date"].map((label) => ({ label: `\n${label}`, value: LINE }));
  return [
    { kind: "paragraph", tone: "quote", text: CERTIFICATION.text },
    {
      kind: "paragraph",
      tone: "note",
      text: `${CERTIFICATION.citation}; the wording could not be confirmed against an official copy. Wis. Stat. 283.37(3) says who may sign.`,
    },
    { kind: "facts", rows },
  ];
}

function certified(answers: PrintedSection[], signature: PrintedSignature | undefined): Block[] {
  const sections = [...answers, { title: "Certification", blocks: certification(signature) }];
  return sections.flatMap(({ title, blocks }, index): Block[] => [
    { kind: "heading", text: `${index + 1}. ${title}` },
    ...blocks,
  ]);
}

function statementOfChanges(filled: FilledForm): Block[] {
  return reviewOf(readAnswers(filled))
    .filter(({ part }) => part === "changes")
    .flatMap(({ groups }) => groups.flatMap(({ rows }) => rows))
    .flatMap(({ label, value, problem }): Block[] =>
      value || problem
        ? [
            { kind: "heading", level: 2, text: label },
            { kind: "paragraph", text: value || NOT_ANSWERED },
          ]
        : [],
    );
}

interface Printing {
  filled: FilledForm;
  assessment: Assessment;
  signature: PrintedSignature | undefined;
}

const whose = ({ assessment }: Printing, what: string): string =>
  [assessment.facts.legalName, what].filter(Boolean).join(" · ");

function applicationForms(printing: Printing, { label }: FilingType, copy = ""): Printable[] {
  return [
    {
      title: `Form 3400-25${copy}`,
      subtitle: `Livestock/Poultry Operation WPDES Permit Application\n${whose(printing, label)}`,
      footer: notOriginal("3400-25"),
      blocks: certified(printedSections(readAnswers(printing.filled), "3400-25"), printing.signature),
    },
    {
      title: `Form 3400-25A${copy}`,
      subtitle: `Animal Unit Calculation Worksheet\n${whose(printing, label)}`,
      footer: notOriginal("3400-25A"),
      blocks: worksheetBlocks(printing.assessment),
    },
  ];
}

const termForm =
  (sections: typeof annualReportSections, footer: string) =>
  (printing: Printing): Printable => ({
    title: filingType(printing.filled).label,
    subtitle: whose(printing, filingType(printing.filled).citation),
    footer: `This is not a DNR form. ${footer}`,
    blocks: certified(sections(readAnswers(printing.filled), printing.assessment), printing.signature),
  });

const PAPERS: Record<FilingType["prints"][number], (printing: Printing) => Printable | Printable[]> = {
  "application-forms": (printing) => applicationForms(printing, filingType(printing.filled)),
  "preliminary-copies": (printing) =>
    applicationForms(printing, FILING_TYPES.preliminary, ", preliminary copy"),
  "annual-report": termForm(
    annualReportSections,
    "It follows the federal list in 40 CFR 122.42(e)(4). Wisconsin's own list is unconfirmed, and a permit can ask for more.",
  ),
  "building-plans": termForm(
    buildingSections,
    "It goes with an engineer's plans and specifications, and does not stand in for them.",
  ),
  "statement-of-changes": (printing) => ({
    title: "Statement of changes",
    subtitle: whose(printing, "NR 243.12(2)(b)1"),
    blocks: statementOfChanges(printing.filled),
  }),
};

/** The papers of the filing's type. Without a signature, the certification has lines to sign on. */
export function printForms(
  filled: FilledForm,
  assessment: Assessment,
  signature?: PrintedSignature,
): Printable[] {
  return filingType(filled).prints.flatMap((paper) => PAPERS[paper]({ filled, assessment, signature }));
}
