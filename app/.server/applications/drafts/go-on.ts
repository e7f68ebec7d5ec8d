import { href } from "react-router";
import { newId } from "#db/connection";
import { readAnswers, type FilledForm } from "#forms";
import { entryPath, pathAfter, type List } from "#forms/engine";
import type { Person } from "#lib/access";
import type { Portal } from "#server/platform";
import { waitingFor } from "../asking/open-questions.ts";

type Stored = FilledForm & { id: string };

export const newEntryId = (): string => newId().slice(0, 12);

const under = ({ id }: Stored, path: string): string =>
  href("/applications/:id", { id }) + (path && `/${path}`);

/**
 * The address of the next thing to answer after `path`, or of the first. `intent` is that of
 * `<ContinueButton>`, which tells a wide screen from a narrow one.
 */
export function addressAfter(
  { portal, person }: { portal: Portal; person: Person },
  application: Stored,
  path?: string,
  intent?: string,
): string {
  const way = {
    newId: newEntryId(),
    wide: intent === "continue-wide",
    waiting: waitingFor(portal, person, application),
  };
  return under(application, pathAfter(path, readAnswers(application, portal.today()), way));
}

/** The first page of an entry that does not exist yet. */
export const addressToAdd = (application: Stored, list: List): string =>
  under(application, entryPath(list, newEntryId(), readAnswers(application)));
