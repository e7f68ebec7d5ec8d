import type { ApplicationInScope } from "#db/applications";
import { readAnswers, type FilledForm } from "#forms";
import {
  catalogOf,
  inventoryLists,
  noneKey,
  optionsOf,
  problemWithList,
  withValues,
  type FormReader,
  type List,
  type Option,
} from "#forms/engine";
import type { Person } from "#lib/access";
import type { Portal, Problem } from "#server/platform";
import { editApplication } from "./edit-application.ts";
import { newEntryId } from "./go-on.ts";
import { rowScreen } from "./list-table.ts";
import { answeredEvent, withPage } from "./save-page.ts";

const NONE = "none";

export interface InventoryGroup {
  id: string;
  title: string;
  /** `listed` names the entries of that kind that the list has. */
  kinds: { value: string; label: string; listed: string[] }[];
  /** The statement that there are none, while the list is empty. */
  none: string | undefined;
  statedNone: boolean;
}

function kindsOf(list: List, farm: FormReader): readonly Option[] {
  const question = catalogOf(farm.form)
    .questions.get(list.id)
    ?.get(list.kinds ?? "")?.question;
  return question ? optionsOf(question, farm) : [];
}

const entriesOfKind = (list: List, farm: FormReader, kind: string): FormReader[] =>
  farm.entries(list.id).filter((entry) => list.kinds && entry.text(list.kinds) === kind);

export function inventoryView(filled: FilledForm): InventoryGroup[] {
  const farm = readAnswers(filled);
  return inventoryLists(farm).map((list) => ({
    id: list.id,
    title: list.title,
    kinds: kindsOf(list, farm).map(({ value, label }) => ({
      value,
      label,
      listed: entriesOfKind(list, farm, value).map(({ name }) => name),
    })),
    none: farm.entries(list.id).length === 0 ? list.none : undefined,
    statedNone: farm.typed[noneKey(list)] === "yes",
  }));
}

/** Each check box is a field of its own, so that a form that comes back keeps them all. */
const isChecked = (sent: FormData, list: List, value: string): boolean => sent.has(`${list.id}.${value}`);

/** A list with nothing checked is not taken to have none: the applicant certifies that, so they must say it. */
export function inventoryProblems(filled: FilledForm, sent: FormData): Problem[] {
  const farm = readAnswers(filled);
  return inventoryLists(farm).flatMap((list) => {
    const any = kindsOf(list, farm).some(({ value }) => isChecked(sent, list, value));
    if (farm.entries(list.id).length > 0 || any !== isChecked(sent, list, NONE)) return [];
    const message = any
      ? "Check “None of these” only on its own."
      : "Check what the farm has, or “None of these”.";
    return [{ field: list.id, message: `${list.title}: ${message}` }];
  });
}

/** Adds one entry for each kind that is checked and not listed yet, named after its kind. Nothing is removed. */
export function saveInventory(
  portal: Portal,
  person: Person,
  id: string,
  sent: FormData,
): ApplicationInScope {
  return editApplication(portal, person, id, (before) => {
    const farm = readAnswers(before);
    let { answers } = before;
    for (const list of inventoryLists(farm)) {
      if (isChecked(sent, list, NONE) && problemWithList(list, farm))
        answers = withValues(answers, undefined, { [noneKey(list)]: "yes" });
      for (const { value, label } of kindsOf(list, farm)) {
        if (!isChecked(sent, list, value) || entriesOfKind(list, farm, value).length > 0) continue;
        const typed = { [list.nameQuestion]: label, [list.kinds ?? ""]: value };
        answers = withPage(answers, rowScreen(list, farm, newEntryId()), { typed }).answers ?? answers;
      }
    }
    return answers !== before.answers && { answers, event: answeredEvent(portal, person, id) };
  });
}
