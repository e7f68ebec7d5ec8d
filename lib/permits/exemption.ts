import { formatDate, type IsoDate } from "../dates/index.ts";
import { heading, letter, paragraph, type Printable } from "../printable/index.ts";
import type { Finding } from "../core/index.ts";

export const EXEMPTION_CONDITIONS = [
  {
    id: "ceased",
    text: "The operation has ceased, or is no longer a large CAFO.",
    citation: "NR 243.12(1)(d)1",
  },
  {
    id: "noDischarge",
    text: "It has shown DNR that no potential remains for a discharge of manure or process wastewater from its time as a CAFO.",
    citation: "NR 243.12(1)(d)2",
  },
  {
    id: "letterSent",
    text: "It has sent DNR a letter documenting both.",
    citation: "NR 243.12(1)(d)3",
  },
] as const;

export type ExemptionFacts = Record<(typeof EXEMPTION_CONDITIONS)[number]["id"], boolean>;

/** NR 243.12(1)(d): no reapplication is due only when all three conditions hold. */
export function testExemption(facts: ExemptionFacts): Finding {
  const unmet = EXEMPTION_CONDITIONS.filter(({ id }) => !facts[id]);
  const finding = {
    id: "reapplication-exemption",
    title: "Exemption from reapplying",
    citation: "NR 243.12(1)(d)",
    unconfirmed: true,
    working: EXEMPTION_CONDITIONS.map(({ id, text, citation }) => ({
      text: `${facts[id] ? "Yes" : "Not yet"}: ${text}`,
      citation,
    })),
  };
  if (unmet.length === 0) {
    const message =
      "All three conditions are stated to hold. The wording of the first is unconfirmed, so ask DNR to confirm in writing that no reapplication is due.";
    return { ...finding, outcome: "ask-dnr", message };
  }
  return {
    ...finding,
    outcome: "needs-input",
    message: "The reapplication is due until all three conditions hold.",
    missing: unmet.map(({ id }) => id),
  };
}

interface LetterFacts {
  operation: { name: string; county: string };
  permit: { number: string; expires: IsoDate };
  date: IsoDate;
  /** The permittee's own account of each of the first two conditions. */
  ceased: string;
  noDischarge: string;
}

/** The letter of NR 243.12(1)(d)3, unsigned. */
export function exemptionLetter({ operation, permit, date, ceased, noDischarge }: LetterFacts): Printable {
  return letter({
    title: "Notice that no reapplication will be made",
    subtitle: "Under s. NR 243.12(1)(d), Wis. Adm. Code",
    footer: `${operation.name}, permit ${permit.number}`,
    date,
    to: "Wisconsin Department of Natural Resources",
    about: { "WPDES permit": `${permit.number}, with the expiration date ${formatDate(permit.expires)}` },
    from: `${operation.name}, ${operation.county} County`,
    body: [
      paragraph(
        "We do not intend to reapply for this permit. This letter documents, as s. NR 243.12(1)(d)3 asks, that the two other conditions are satisfied.",
      ),
      heading("1. The operation has ceased, or is no longer a large CAFO"),
      paragraph(ceased),
      heading("2. No potential for a discharge remains"),
      paragraph(
        "We have demonstrated to the department that no potential remains for a discharge to waters of the state of manure or process wastewater pollutants generated while the operation was a CAFO.",
      ),
      paragraph(noDischarge),
      paragraph("Please confirm in writing that no reapplication is due."),
      heading("For the permittee"),
    ],
    signatureLines: ["Signature", "Name and title", "Date signed"],
  });
}
