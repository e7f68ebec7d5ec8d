import type { ApplicationKind } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { QuestionId } from "../question-ids.ts";
import { entriesOf, valuesAt, type Answers, type Place, type Values } from "./answers.ts";
import type { Form, List, Offer, Page, Question, Reader } from "./declaration.ts";
import { parseAnswer } from "./values.ts";

interface Catalog {
  lists: Map<string, List>;
  /** By list id (empty for the whole farm), then by question id. */
  questions: Map<string, Map<string, { question: Question; page: Page }>>;
}

const catalogs = new WeakMap<Form, Catalog>();

export function catalogOf(form: Form): Catalog {
  const known = catalogs.get(form);
  if (known) return known;
  const lists = form.sections.flatMap((section) => section.lists ?? []);
  const pages = form.sections.flatMap((section) => section.pages);
  const questionsOf = (list: string): Map<string, { question: Question; page: Page }> =>
    new Map(
      pages
        .filter((page) => (page.list ?? "") === list)
        .flatMap((page) => page.questions.map((question) => [question.id, { question, page }] as const)),
    );
  const catalog = {
    lists: new Map(lists.map((list) => [list.id, list])),
    questions: new Map(["", ...lists.map(({ id }) => id)].map((list) => [list, questionsOf(list)])),
  };
  catalogs.set(form, catalog);
  return catalog;
}

/** The answers at one place, read through the form that asked for them. */
export class FormReader implements Reader {
  readonly id: string;
  readonly name: string;
  readonly farm: FormReader;
  readonly place: Place;
  readonly typed: Values;
  private readonly read = new Map<string, string | undefined>();
  private readonly offers = new Map<string, Offer | undefined>();
  private readonly lists = new Map<string, FormReader[]>();

  constructor(
    readonly form: Form,
    readonly kind: ApplicationKind,
    private readonly answers: Answers,
    readonly today: IsoDate | undefined = undefined,
    entry?: { farm: FormReader; list: List; values: Values; position: number },
    /** By `keyOf`. Where they are given, no other estimate is made. */
    readonly signedEstimates?: Values,
  ) {
    this.farm = entry?.farm ?? this;
    this.typed = entry?.values ?? valuesAt(answers, undefined);
    this.id = entry?.values.id ?? "";
    this.place = entry && { list: entry.list.id, entryId: this.id };
    this.name = entry
      ? this.typed[entry.list.nameQuestion]?.trim() || `Unnamed ${entry.list.noun} ${entry.position}`
      : "";
  }

  /** A reader for an entry, whether or not it has been saved yet. */
  entry(list: List, entryId: string): FormReader {
    const entries = this.entries(list.id);
    const blank = { farm: this.farm, list, values: { id: entryId }, position: entries.length + 1 };
    return (
      entries.find(({ id }) => id === entryId) ??
      new FormReader(this.form, this.kind, this.answers, this.today, blank)
    );
  }

  shows(part: Page | List): boolean {
    return part.when?.(this) ?? true;
  }

  asks({ when, onlyIf }: Question): boolean {
    if (when && !when(this)) return false;
    return !onlyIf || this.choices(onlyIf.question).some((value) => onlyIf.is.includes(value));
  }

  text(id: QuestionId): string | undefined {
    if (!this.read.has(id)) this.read.set(id, this.parse(id));
    return this.read.get(id);
  }

  number(id: QuestionId): number | undefined {
    const text = this.text(id);
    return text === undefined ? undefined : Number(text);
  }

  date(id: QuestionId): string | undefined {
    return this.text(id);
  }

  yes(id: QuestionId): boolean | undefined {
    const text = this.text(id);
    return text === undefined ? undefined : text === "yes";
  }

  choices(id: QuestionId): string[] {
    return this.text(id)?.split(",") ?? [];
  }

  entries(listId: string): FormReader[] {
    if (this.farm !== this) return this.farm.entries(listId);
    const list = catalogOf(this.form).lists.get(listId);
    if (!list || !this.shows(list)) return [];
    const entries =
      this.lists.get(listId) ??
      entriesOf(this.answers, listId).map(
        (values, index) =>
          new FormReader(this.form, this.kind, this.answers, this.today, {
            farm: this,
            list,
            values,
            position: index + 1,
          }),
      );
    this.lists.set(listId, entries);
    return entries;
  }

  offered(id: QuestionId): Offer | undefined {
    if (!this.offers.has(id)) {
      const { page, question } =
        catalogOf(this.form)
          .questions.get(this.place?.list ?? "")
          ?.get(id) ?? {};
      const asked = page && question?.offer && this.shows(page) && this.asks(question);
      this.offers.set(id, asked ? question.offer?.(this) : undefined);
    }
    return this.offers.get(id);
  }

  isEstimate(id: QuestionId): boolean {
    return !this.typed[id]?.trim() && this.text(id) !== undefined;
  }

  /** Names one answer among those of the whole application. */
  keyOf(id: QuestionId): string {
    return this.place ? `${this.place.list}/${this.id}/${id}` : id;
  }

  private parse(id: QuestionId): string | undefined {
    const typed = this.typed[id]?.trim();
    if (!typed) {
      if (this.farm.signedEstimates) return this.farm.signedEstimates[this.keyOf(id)];
      const offer = this.offered(id);
      return offer?.estimate && String(offer.value);
    }
    const { lists, questions } = catalogOf(this.form);
    const listId = this.place?.list ?? "";
    const declared = questions.get(listId)?.get(id);
    if (!declared) return lists.get(listId)?.managedAt ? typed : undefined;
    const { page, question } = declared;
    return this.shows(page) && this.asks(question) ? parseAnswer(question, typed, this).value : undefined;
  }
}
