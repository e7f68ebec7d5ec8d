import type { List, Page, Question } from "./declaration.ts";
import { catalogOf, type FormReader } from "./reader.ts";

export interface Column {
  question: Question;
  /** The page that declares it. */
  page: Page;
  /** The table's heading, then others that a pasted table may have. */
  names: readonly [string, ...string[]];
}

export function columnsOf(list: List, farm: FormReader): Column[] {
  const declared = catalogOf(farm.form).questions.get(list.id);
  return Object.entries(list.columns ?? {}).flatMap(([id, names]) => {
    const question = list.cells?.questions.find((each) => each.id === id);
    const found = list.cells && question ? { page: list.cells, question } : declared?.get(id);
    return found && names ? { ...found, names } : [];
  });
}
