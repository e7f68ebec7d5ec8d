import type { ChecklistItem, Evidence } from "#lib/completeness";
import { withEquivalencies } from "../3400-25a/index.ts";
import type { ApplicationFile } from "../application-file.ts";
import { checklistOf } from "../assess.ts";
import { readAnswers, type FilledForm } from "../versions.ts";
import type { Content, MadeDocument, Paper, Source } from "./declaration.ts";
import { flowDiagram } from "./flow-diagram.ts";
import { fromTheLog } from "./from-the-log.ts";
import { narrative } from "./narrative.ts";
import { sheets } from "./sheets.ts";
import { siteDescriptions } from "./site-descriptions.ts";
import { spreadingAgreements } from "./spreading-agreements.ts";
import { storageDocument } from "./storage-calculation.ts";

const MADE_DOCUMENTS: readonly MadeDocument[] = [
  sheets,
  storageDocument,
  flowDiagram,
  siteDescriptions,
  narrative,
  spreadingAgreements,
  fromTheLog,
];

/** With DNR's equivalencies, so that a document gives the same animal units as the worksheet. */
export function sourceOf(given: FilledForm & Pick<ApplicationFile, "equivalencies">): Source {
  const { kind, formVersion, answers, equivalencies } = given;
  const filled = { kind, formVersion, answers: withEquivalencies(answers, equivalencies) };
  return { filled, farm: readAnswers(filled) };
}

export const papersOf = (source: Source): Paper[] => MADE_DOCUMENTS.flatMap((document) => document(source));

/** The papers that a checklist has a place for, in its order. */
export function placed(
  papers: Paper[],
  checklist: readonly ChecklistItem[],
): { paper: Paper; item: ChecklistItem }[] {
  return checklist
    .filter((item) => item.takesFiles)
    .flatMap((item) => papers.filter(({ itemId }) => itemId === item.id).map((paper) => ({ paper, item })));
}

/** The name says who made it, wherever the file is listed. */
export const fileNameOf = ({ title }: Paper): string =>
  `${title.replaceAll(": ", ", ")} (made by the portal).pdf`;

export type MadeAttachment = Evidence["attachments"][number] & { name: string; content: Content };

/** The documents that an application file names in `made`, and a warning for each that cannot be made. */
export function madeInFile(file: ApplicationFile): { made: MadeAttachment[]; warnings: string[] } {
  const [made, warnings]: [MadeAttachment[], string[]] = [[], []];
  if (!file.made?.length) return { made, warnings };
  const offered = placed(papersOf(sourceOf(file)), checklistOf(file, { ...file, attachments: [] }));
  for (const id of new Set(file.made)) {
    const found = offered.find(({ paper }) => paper.id === id && !paper.toSign);
    const content = found?.paper.make();
    if (!found || !content)
      warnings.push(`"${id}" is listed in made, but the portal makes no such document for this application.`);
    else if (found.paper.needsMapServices)
      warnings.push(
        `"${id}" is drawn on imagery or soils, which only a portal fetches. Attach it as a file.`,
      );
    else if ("needs" in content) warnings.push(`"${id}" cannot be made yet. ${content.needs.join(" ")}`);
    else {
      const confirmed = found.item.confirmations.map((each) => each.id);
      made.push({ itemId: id, confirmed, name: fileNameOf(found.paper), content });
    }
  }
  return { made, warnings };
}
