import { z } from "zod";
import { newId } from "#db/connection";
import { keptBy, withSiteHerd } from "#forms";
import type { Period } from "#forms/3400-25a";
import { entriesOf, withValues } from "#forms/engine";
import type { Person } from "#lib/access";
import { groupBySite, nameKey, siteOf, type HerdEntry } from "#lib/animal-units";
import { duringTerm } from "#lib/completeness";
import { InputError } from "#lib/core";
import { field, type Portal } from "#server/platform";
import { editApplication } from "./edit-application.ts";

export const NEW_SITE = "+";
export const LEAVE_OUT = "-";

interface HerdImport {
  period: Period;
  herd: HerdEntry[];
  /** From a file that holds both worksheets. `herd` is then the current one, whatever `period` says. */
  projected?: HerdEntry[];
  /** For each site of the herds, in order: the id of a site of the application, `NEW_SITE` or `LEAVE_OUT`. */
  targets: string[];
}

const chooseSite = (name: string): string => `Choose the site that “${name}” stands for.`;

/** One choice for each site of the imported herd. */
export function herdSitesForm(herd: HerdEntry[]): z.ZodType<string[]> {
  const fields = groupBySite(herd).map(
    ({ site }, index) => [`site${index}`, field.text(chooseSite(site))] as const,
  );
  return z.object(Object.fromEntries(fields)).transform((chosen) => Object.values(chosen));
}

/** Replaces the counts of the chosen sites. Several sites of the file may go to one, where they add up. */
export function importHerd(
  portal: Portal,
  person: Person,
  id: string,
  { period, herd, projected, targets }: HerdImport,
): void {
  const worksheets: [Period, HerdEntry[]][] = projected
    ? [
        ["current", herd],
        ["projected", projected],
      ]
    : [[period, herd]];
  editApplication(portal, person, id, (application) => {
    let { answers } = application;
    const placed = new Map<string, string>();
    for (const [index, { site: name }] of groupBySite([...herd, ...(projected ?? [])]).entries()) {
      const sites = entriesOf(answers, "sites");
      const target = targets[index] ?? "";
      if (target === LEAVE_OUT) continue;
      // By name, so that a second click adds no second site.
      const siteId = target === NEW_SITE ? (sites.find((site) => site.name === name)?.id ?? newId()) : target;
      if (target === NEW_SITE) answers = withValues(answers, { list: "sites", entryId: siteId }, { name });
      else if (!sites.some((site) => site.id === siteId)) {
        throw new InputError(chooseSite(name), { field: `site${index}` });
      }
      placed.set(nameKey(name), siteId);
    }
    if (placed.size === 0) return false;
    for (const siteId of new Set(placed.values())) {
      for (const [worksheet, entries] of worksheets) {
        const atSite = entries.filter((entry) => placed.get(nameKey(siteOf(entry))) === siteId);
        answers = withSiteHerd(answers, siteId, worksheet, atSite, newId);
      }
    }
    return {
      // An annual report has no place for a projected herd.
      answers: duringTerm(application) ? keptBy({ ...application, answers }) : answers,
      event: {
        type: "application.herd-imported",
        summary: `Imported the ${worksheets.map(([name]) => name).join(" and ")} head counts from a file`,
      },
    };
  });
}
