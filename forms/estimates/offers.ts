import type { Estimate } from "#lib/manure";
import type { Offer, QuestionId, Reader } from "../engine/index.ts";

export const asOffer = (estimate: Estimate | undefined): Offer | undefined =>
  estimate && { value: estimate.value, note: estimate.basis, estimate: true };

/** The number that was typed, never the estimate. */
export const typedNumber = (answers: Reader, id: QuestionId): number | undefined =>
  answers.typed[id]?.trim() ? answers.number(id) : undefined;

/** Many estimates rest on the same sums over the whole farm, so each is done once for a reader. */
export function once<Result, Answers extends Reader = Reader>(
  work: (answers: Answers) => Result,
): (answers: Answers) => Result {
  const known = new WeakMap<Reader, { result: Result }>();
  return (answers) => {
    const found = known.get(answers) ?? { result: work(answers) };
    known.set(answers, found);
    return found.result;
  };
}
