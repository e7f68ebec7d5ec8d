import { filingType } from "./filing-types.ts";
import { answeredItem, documentItem, type Requirement } from "./items.ts";
import type { ChecklistFacts, ChecklistItem } from "./types.ts";

/** The item that all the answers of a filing during the term satisfy. */
export const FILING_FORM = "filing-form";
export const QUARTERS = [1, 2, 3, 4] as const;

export function filingFormItem(facts: ChecklistFacts): ChecklistItem {
  const { label, citation } = filingType(facts);
  const form = {
    id: FILING_FORM,
    title: `${label}: the form`,
    description: "Made from your answers.",
    citation,
  };
  return answeredItem({ ...form, group: "Forms", sort: "form" }, Object.values(facts.unanswered).flat());
}

export function yearsRecordItems(facts: ChecklistFacts): ChecklistItem[] {
  const record = { group: "The year's records", sort: "other" } as const;
  const orScan = "The portal makes it from your log. If you keep paper, add a scan.";
  const records: Requirement[] = [
    ...QUARTERS.map((quarter) => ({
      ...record,
      id: `quarterly-report.${quarter}`,
      title: `Quarterly report ${quarter} of 4`,
      description: `That quarter's missed inspections, discharges, corrections and storage levels. ${orScan}`,
      citation: "NR 243.19(3)(b)",
    })),
    {
      ...record,
      id: "inspection-calendar",
      title: "Inspection calendar",
      description: `The year's daily, weekly and quarterly inspections. ${orScan}`,
      citation: "NR 243.19(1)(a)",
    },
    {
      ...record,
      id: "field-records",
      title: "Crops, yields and rates for each field",
      description:
        "The report from your nutrient plan software, with each field's crops, yields and amount applied, the manure's nitrogen and phosphorus, and the rate calculations.",
      citation: "40 CFR 122.42(e)(4)(viii)",
      sort: "nutrient-plan",
      required: facts.spreadsLand !== false,
    },
  ];
  return records.map((each) => documentItem(each, facts));
}

export function buildingItems(facts: ChecklistFacts): ChecklistItem[] {
  const common = { group: "Plans", citation: "NR 243.15(1)(a)3", sort: "plans" } as const;
  const requirements: Requirement[] = [
    ...(facts.toBuild ?? []).map(({ id, name, siteId }) => ({
      ...common,
      id: `plans.${id}`,
      title: `Plans and specifications: ${name}`,
      description: "Your engineer's plans and specifications for it.",
      citation: "NR 108.04",
      siteId,
      facilityId: id,
    })),
    {
      ...common,
      id: "maintenance-plan",
      title: "Operation and maintenance plan",
      description: "How what you build will be run and kept up. It is often part of your engineer's plans.",
    },
    {
      ...common,
      id: "storage-calculation",
      title: "180-day storage calculation",
      description:
        "The days of liquid storage once this is built. Accept the portal's, or add your engineer's.",
      citation: "NR 243.17(3)(c)2",
      required: facts.makesLiquid !== false,
      unconfirmed: true,
    },
  ];
  return requirements.map((each) => documentItem(each, facts));
}
