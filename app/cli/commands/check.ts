import {
  assessApplication,
  beyondChecklist,
  concernsIn,
  MAX_APPLICATION_FILE_BYTES,
  readApplicationFile,
  type Assessment,
} from "#forms";
import { madeInFile } from "#forms/made";
import { stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { blockingItems, FILING_TYPES, STATUS_LABELS, type ChecklistItem } from "#lib/completeness";
import { formatDate } from "#lib/dates";
import { describeTimeLeft } from "#lib/deadlines";
import { formatNumber, plural } from "#lib/core";
import type { Concern } from "#lib/review";
import type { Command } from "../command.ts";
import { readInput } from "../read-input.ts";

const isFile = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isFile() && found.size > 0,
    () => false,
  );

function linesOf({ title, citation, status, required, takesFiles, missing }: ChecklistItem): string[] {
  const optional = !required && takesFiles && status !== "met" && status !== "deferred";
  const wanted = optional ? [] : missing.map((text) => `${" ".repeat(18)}${text}`);
  return [`${(optional ? "Optional" : STATUS_LABELS[status]).padEnd(16)}${title} [${citation}]`, ...wanted];
}

function describe(
  { facts, checklist, current, projected, filingDeadline: deadline }: Assessment,
  warnings: string[],
  concerns: Concern[],
): string {
  const missing = blockingItems(checklist).length;
  return [
    [FILING_TYPES[facts.kind].label, facts.legalName].filter(Boolean).join(": "),
    facts.reportYear === undefined
      ? `${formatNumber(current.animalUnits)} AU today, ${formatNumber(projected.animalUnits)} AU projected`
      : `${formatNumber(current.animalUnits)} AU in ${facts.reportYear}`,
    ...(deadline
      ? [
          `Due ${formatDate(deadline.due)}: ${describeTimeLeft(deadline).toLowerCase()} [${deadline.citation}]`,
        ]
      : []),
    "",
    ...checklist.flatMap(linesOf),
    "",
    ...warnings,
    ...concerns.map(({ message, citation }) => `Concern: ${message} [${citation}]`),
    missing > 0
      ? `Not complete: ${plural(missing, "required item is", "required items are")} missing.`
      : `Complete, apart from the signature${concerns.length > 0 ? `, but with ${plural(concerns.length, "concern")} that a reviewer is likely to raise` : ""}.`,
  ]
    .map((line) => line.replace(/\p{Cc}/gu, " "))
    .join("\n");
}

export default {
  summary: "Check an application, annual report or set of plans against its checklist",
  arguments: ["APPLICATION.json"],
  async run(call) {
    const path = call.given("APPLICATION.json");
    const file = readApplicationFile(await readInput(path, MAX_APPLICATION_FILE_BYTES), path);
    const found = await Promise.all(
      file.attachments.map((each) => isFile(resolve(dirname(path), each.path))),
    );
    const { made, warnings: unmade } = madeInFile(file);
    const filedAhead = (file.filedOn ?? "") > call.today();
    const assessment = assessApplication(
      { ...file, filedOn: filedAhead ? undefined : file.filedOn },
      { ...file, attachments: [...file.attachments.filter((_, index) => found[index]), ...made] },
      call.today(),
    );

    const { checklist, problems, planAnimalUnits } = assessment;
    const absent = [
      ...new Set(file.attachments.filter((_, index) => !found[index]).map((each) => each.path)),
    ];
    const strays = file.attachments.filter(
      ({ itemId }) => !checklist.some(({ id, takesFiles }) => id === itemId && takesFiles),
    );
    const warnings = [
      ...(filedAhead
        ? [`filedOn is ${file.filedOn}, which is in the future, so it does not count as filed.`]
        : []),
      ...absent.map((name) => `${name} is listed, but there is no such file or it is empty.`),
      ...unmade,
      ...strays.map(
        ({ path: name, itemId }) =>
          `${name} is listed under "${itemId}", which this checklist takes no file for.`,
      ),
    ];
    const files = [
      ...file.attachments.flatMap(({ itemId, path: name }, index) =>
        found[index] ? { itemId, name, sha256: name } : [],
      ),
      ...made.map(({ itemId, name }) => ({ itemId, name, sha256: itemId })),
    ];
    const filedOn = filedAhead ? undefined : file.filedOn;
    const concerns = beyondChecklist(concernsIn(assessment, { files, filedOn }, call.today()), checklist);
    const { complete } = assessment;
    const listed = checklist.map(({ id, title, status, citation, required, missing }) => ({
      id,
      title,
      status,
      citation,
      required,
      missing,
    }));
    // Optional documents are listed apart, so that "complete" means that none of the `items` is missing.
    const optional = listed.filter(({ required, status }) => !required && status === "missing");
    const items = listed.filter((item) => !optional.includes(item));
    const answers = problems.map(({ where, question, message }) => ({ page: where, question, message }));
    return {
      json: {
        complete,
        items,
        optional,
        problems: answers,
        planAnimalUnits: planAnimalUnits ?? null,
        warnings,
        concerns,
      },
      text: describe(assessment, warnings, concerns),
      found: !complete || absent.length > 0 || unmade.length > 0,
    };
  },
} satisfies Command;
