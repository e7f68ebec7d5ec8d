import type { ChecklistItem, Confirmation, Evidence } from "./types.ts";

export type Requirement = Omit<
  ChecklistItem,
  "status" | "missing" | "takesFiles" | "required" | "confirmations"
> &
  Partial<Pick<ChecklistItem, "required" | "confirmations">>;

const settled = (requirement: Requirement): ChecklistItem => ({
  required: true,
  confirmations: [],
  status: "met",
  takesFiles: false,
  missing: [],
  ...requirement,
});

const wanting = (item: ChecklistItem, missing: string[]): ChecklistItem =>
  missing.length > 0 ? { ...item, status: "missing", missing } : item;

/** An item that the answers satisfy. */
export function answeredItem(requirement: Requirement, unanswered: string[]): ChecklistItem {
  return wanting(settled(requirement), unanswered);
}

/** An item that files satisfy. Several files may share its confirmations between them. */
export function documentItem(requirement: Requirement, evidence: Evidence): ChecklistItem {
  const item = { ...settled(requirement), takesFiles: true };
  if (evidence.outdated?.includes(item.id)) {
    const wanted = "An answer has changed since you accepted this document. Accept it again, or remove it.";
    return wanting({ ...item, required: true, outdated: true }, [wanted]);
  }
  const files = evidence.attachments.filter(({ itemId }) => itemId === item.id);
  if (files.length === 0) return wanting(item, ["Attach a file."]);

  const isConfirmed = ({ id }: Confirmation): boolean => files.some((file) => file.confirmed.includes(id));
  const unconfirmed = item.confirmations.filter((confirmation) => !isConfirmed(confirmation));
  return wanting(
    item,
    unconfirmed.map(({ label }) => `Confirm: ${label}.`),
  );
}

export function needlessItem(requirement: Requirement, why: string): ChecklistItem {
  return { ...settled(requirement), status: "not-applicable", confirmations: [], description: why };
}
