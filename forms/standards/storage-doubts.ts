import type { Flag } from "#lib/core";
import { farFigures } from "#lib/review";
import { STORAGE } from "#lib/standards";
import { problemWith, type FormReader, type Question } from "../engine/index.ts";
import { ASSUMPTIONS, FACILITY_RUNOFF, figureChecks, type Amount } from "../estimates/index.ts";
import type { StorageCalculation } from "./storage-calculation.ts";
import { checkYearlyLiquid } from "./storage.ts";

const OR = new Intl.ListFormat("en-US", { type: "disjunction" });
const flag = (code: string, message: string): Flag => ({ code, message, citation: STORAGE.days.citation });

/** Answers that the estimates would have counted, but cannot use. */
function unusable(farm: FormReader): string[] {
  const isWrong = (question: Question, answers: FormReader): boolean =>
    answers.asks(question) && problemWith(question, answers) !== undefined;
  return [
    ...ASSUMPTIONS.filter((question) => isWrong(question, farm)).map(({ label }) => `“${label}”`),
    ...farm
      .entries("lots")
      .filter((lot) => (lot.text("runoffToStorage") ?? "no") !== "no" && lot.number("acres") === undefined)
      .map(({ name }) => `the acres of ${name}`),
    ...farm
      .entries("facilities")
      .filter((each) => isWrong(FACILITY_RUNOFF, each))
      .map(({ name }) => `the square feet of ${name}`),
  ];
}

/** Where the figures behind the projected days disagree, or are unusable, so that there may be fewer days. */
export function storageWarnings(farm: FormReader, { estimated, result }: StorageCalculation): Flag[] {
  const unused = estimated && result.days !== undefined ? unusable(farm) : [];
  const message = `There is no usable answer for ${OR.format(unused)}, so there may be fewer days than shown.`;
  return [
    ...checkYearlyLiquid(farm, result),
    ...(unused.length > 0 ? [flag("estimate-incomplete", message)] : []),
  ];
}

/** Those warnings, after the typed figures that are far from their estimates. Whatever states the days states these. */
export function storageDoubts(farm: FormReader, projected: StorageCalculation): string[] {
  const far = farFigures({ figures: { ...figureChecks(farm), acres: undefined } });
  return [...far, ...storageWarnings(farm, projected)].map(({ message }) => message);
}

/** Says what counts as nothing only because nobody has given it. */
export function uncounted({ sources, stated, structures, result }: StorageCalculation): Flag | undefined {
  const isBlank = ({ estimated, value }: Amount): boolean => estimated && value === 0;
  const blanks = [
    ...(structures.some(({ reserved }) => isBlank(reserved.solids)) ? ["settled solids"] : []),
    ...sources
      .filter((each) => !stated && ["leachate", "runoff", "offSite"].includes(each.id) && isBlank(each))
      .map(({ label }) => label.toLowerCase()),
  ];
  const message = `Nothing is counted for ${OR.format(blanks)} where no amount is given. If there is any, there are fewer days.`;
  return blanks.length > 0 && result.days !== undefined ? flag("counted-as-none", message) : undefined;
}
