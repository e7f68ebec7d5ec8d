import { familyDrawingItem, mapItems, siteDrawingItems, sitePhotoItems } from "./drawings.ts";
import { DEFERRAL_LETTER, deferralLetterItems, engineeringItems } from "./engineering.ts";
import { duringTerm, filingType, type ChecklistPart, renewsPermit } from "./filing-types.ts";
import { answeredItem, documentItem } from "./items.ts";
import { nutrientPlanItem } from "./nutrient-plan.ts";
import { buildingItems, filingFormItem, yearsRecordItems } from "./term-filings.ts";
import type { ChecklistFacts, ChecklistItem } from "./types.ts";

/** The item for files that answer nothing in particular. It comes last. */
export const SUPPORTING_DOCUMENTS = "supporting-documents";

const FROM_ANSWERS = { group: "Forms", sort: "form", description: "Made from your answers." } as const;

function formItems(facts: ChecklistFacts): ChecklistItem[] {
  const form = { ...FROM_ANSWERS, citation: renewsPermit(facts) ? "NR 243.12(1)(d)" : "NR 243.12(1)(a)" };
  const { application, worksheet } = facts.unanswered;
  return [
    answeredItem({ ...form, id: "form-3400-25", title: "Form 3400-25, permit application" }, application),
    answeredItem({ ...form, id: "form-3400-25a", title: "Form 3400-25A, animal unit worksheets" }, worksheet),
  ];
}

function changesItem({ unanswered }: ChecklistFacts): ChecklistItem {
  const changes = { id: "changes", title: "Statement of changes", citation: "NR 243.12(2)(b)1" };
  return answeredItem({ ...FROM_ANSWERS, ...changes }, unanswered.changes);
}

function facilityItems(facts: ChecklistFacts): ChecklistItem[] {
  const items = (["storage", "system", "area"] as const).flatMap((family) => {
    const members = facts.facilities.filter((facility) => facility.family === family);
    const engineering =
      family === "area" ? [] : members.flatMap((each) => engineeringItems(facts, family, each));
    return [familyDrawingItem(facts, family, members), ...engineering];
  });
  return [...siteDrawingItems(facts), ...items, ...deferralLetterItems(facts, items)];
}

function environmentalItem(facts: ChecklistFacts): ChecklistItem {
  return documentItem(
    {
      id: "environmental-questionnaire",
      title: "Environmental analysis questionnaire",
      description: "DNR's questionnaire under ch. NR 150, with anything else that DNR has asked you for.",
      citation: "NR 243.12(2)(a)7",
      group: "Environmental review",
      sort: "other",
      ...(renewsPermit(facts) && { citation: "NR 243.12(2)(b)", required: false, unconfirmed: true }),
    },
    facts,
  );
}

function usualItems(facts: ChecklistFacts): ChecklistItem[] {
  const usual = (id: string, title: string, citation: string, description: string): ChecklistItem =>
    documentItem(
      {
        id,
        title,
        citation,
        description,
        group: "Usually requested",
        sort: "other",
        required: false,
        unconfirmed: true,
      },
      facts,
    );
  const rule = filingType(facts).checklist.citation;
  const agreements = "The signed agreements for land that you rent or spread on by agreement.";
  return [
    usual(
      "storage-calculation",
      "180-day storage calculation",
      "NR 243.17(3)",
      "The days of liquid storage, with the math. Accept the portal's, or add your engineer's.",
    ),
    usual("flow-diagram", "Manure flow diagram", rule, "Where manure and wastewater go, from barn to field."),
    usual(
      "site-descriptions",
      "Description of each site's facilities",
      rule,
      "What stands or is proposed at each site, in words, to go with the drawings.",
    ),
    usual(
      "manure-narrative",
      "Narrative of manure handling",
      "NR 243.12(2)(a)6.a",
      "An overview of amounts, storage and spreading, if your nutrient plan does not already hold one.",
    ),
    usual("dnr-checklists", "DNR checklists 3400-025B, C and G", rule, "DNR's own checklists, filled in."),
    ...(facts.usesOthersLand
      ? [usual("land-agreements", "Spreading agreements", "NR 243.14", agreements)]
      : []),
  ];
}

const PARTS: Record<ChecklistPart, (facts: ChecklistFacts) => ChecklistItem | ChecklistItem[]> = {
  forms: formItems,
  changes: changesItem,
  "site-photos": sitePhotoItems,
  maps: mapItems,
  facilities: facilityItems,
  "nutrient-plan": nutrientPlanItem,
  environmental: environmentalItem,
  usual: usualItems,
  "filing-form": filingFormItem,
  "years-records": yearsRecordItems,
  building: buildingItems,
};

/** The filing type's checklist, worked out for one farm, in the order of the rule. */
export function buildChecklist(facts: ChecklistFacts): ChecklistItem[] {
  const supporting = documentItem(
    {
      id: SUPPORTING_DOCUMENTS,
      title: "Supporting documents",
      description: "Anything else that you want DNR to see.",
      citation: duringTerm(facts) ? filingType(facts).checklist.citation : "NR 243.12",
      group: "Anything else",
      sort: "other",
      required: false,
    },
    facts,
  );
  return [
    ...filingType(facts).checklist.parts.flatMap((part) => PARTS[part](facts)),
    supporting.status === "met" ? supporting : { ...supporting, status: "not-applicable", missing: [] },
  ];
}

/** The items that keep an application from being complete. */
export function blockingItems(checklist: readonly ChecklistItem[]): ChecklistItem[] {
  return checklist.filter((item) => item.required && item.status === "missing");
}

/** Where DNR reviews in the portal, it decides on a deferral after signing, so a request does not block that. */
export function itemsBlockingSignature(
  checklist: readonly ChecklistItem[],
  dnrReviewsHere: boolean,
): ChecklistItem[] {
  const leftToReview = (item: ChecklistItem): boolean =>
    item.deferralRequested ?? item.id === DEFERRAL_LETTER;
  return blockingItems(checklist).filter((item) => !(dnrReviewsHere && leftToReview(item)));
}
