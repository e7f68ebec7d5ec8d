import { BACKDROP, GEOMETRY, geometryProblem, isEntryId, PLACED_LISTS, type Answers } from "#forms";
import { catalogOf, entriesOf, noneKey, withoutEntry, withValues, type Values } from "#forms/engine";
import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import { readBackdrop } from "#lib/geometry";
import type { Portal } from "#server/platform";
import { editApplication } from "../drafts/edit-application.ts";
import { readPage, type SentPage } from "../drafts/read-page.ts";
import { answeredEvent, mergeSent } from "../drafts/save-page.ts";
import {
  ENTRY_ANSWERS,
  entriesOn,
  findMap,
  holdsMore,
  mapValues,
  SITE_ANSWERS,
  type FoundMap,
} from "./map-values.ts";

const LONGEST_ANSWER = 200;

export function readMapEdits(form: FormData, siteId: string): SentPage {
  const isOnMap = (name: string): boolean => {
    const [list, id = "", answer = "", more] = name.split("/");
    if (more !== undefined) return false;
    if (list === "sites") return id === siteId && SITE_ANSWERS.includes(answer);
    return PLACED_LISTS.some((each) => each === list) && isEntryId(id) && ENTRY_ANSWERS.includes(answer);
  };
  return readPage(form, { questions: [...new Set(form.keys())].filter(isOnMap).map((id) => ({ id })) });
}

function check(answer: string, value: string): void {
  const problem =
    answer === GEOMETRY
      ? geometryProblem(value)
      : (value.length > LONGEST_ANSWER && `Use ${LONGEST_ANSWER} characters or fewer.`) ||
        (answer === BACKDROP &&
          !readBackdrop(value) &&
          "The photo's place cannot be read. Set its scale again.");
  if (problem) throw new InputError(problem);
}

function byEntry(changes: Values): Map<string, Values> {
  const entries = new Map<string, Values>();
  for (const [name, value] of Object.entries(changes)) {
    const [list, id, answer = ""] = name.split("/");
    if (value) check(answer, value);
    entries.set(`${list}/${id}`, { ...entries.get(`${list}/${id}`), [answer]: value });
  }
  return entries;
}

/** An entry whose every answer is cleared is deleted. `conflicts` are changes to entries that changed elsewhere. */
export function withMapChanges(
  before: Answers,
  map: FoundMap,
  changes: Values,
): { answers: Answers; conflicts: string[] } {
  const [saved, changed] = [entriesOn(map), byEntry(changes)];
  const { lists } = catalogOf(map.farm.form);
  const taken = new Set([...lists.keys()].flatMap((list) => entriesOf(before, list).map(({ id }) => id)));
  const conflicts: string[] = [];
  let answers = before;
  const write = (key: string, values: Values): void => {
    const [list = "", entryId = ""] = key.split("/");
    answers = withValues(answers, { list, entryId }, values);
  };

  // Shapes that were drawn before the site had a pin are fixed where they now stand.
  for (const [key, { [GEOMETRY]: shape = "", [BACKDROP]: photo = "" }] of saved) {
    const [list = "", id] = key.split("/");
    const stored = entriesOf(before, list).find((entry) => entry.id === id);
    if (shape && shape !== stored?.[GEOMETRY]) write(key, { [GEOMETRY]: shape });
    if (photo && photo !== stored?.[BACKDROP]) write(key, { [BACKDROP]: photo });
  }

  for (const [key, values] of changed) {
    const [[listId = "", id = ""], was] = [key.split("/"), saved.get(key)];
    const list = lists.get(listId);
    const isCleared = ENTRY_ANSWERS.every((answer) => !(values[answer] ?? was?.[answer]));
    const isGone = !was && (taken.has(id) || !values.type);
    if (listId === "sites") write(key, values);
    else if (!list || isGone || (isCleared && was && holdsMore(was)))
      conflicts.push(...Object.keys(values).map((answer) => `${key}/${answer}`));
    else if (isCleared) answers = withoutEntry(answers, listId, id);
    else {
      taken.add(id);
      write(key, { ...values, site: map.site.id });
      answers = withValues(answers, undefined, { [noneKey(list)]: "" });
    }
  }
  return { answers, conflicts };
}

/** Saves what was drawn, without undoing what others saved meanwhile. @returns the answers that both changed. */
export function saveMap(
  portal: Portal,
  person: Person,
  id: string,
  siteId: string,
  sent: SentPage,
): string[] {
  let conflicts: string[] = [];
  editApplication(portal, person, id, (before) => {
    const map = findMap(before, siteId);
    const merge = mergeSent(sent, mapValues(map));
    const result = withMapChanges(before.answers, map, merge.changes);
    conflicts = [...merge.conflicts, ...result.conflicts];
    const isChanged = Object.keys(merge.changes).length > result.conflicts.length;
    return isChanged && { answers: result.answers, event: answeredEvent(portal, person, id) };
  });
  return conflicts;
}
