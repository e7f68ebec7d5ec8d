import { isKeptField } from "#lib/access";

/** The answers that a person has changed in one form, by field name. */
export type Typing = Record<string, string[]>;

interface Kept {
  typing: Typing;
  /** The page's heading, for the warning at sign-out. */
  page: string;
  at: number;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const KEPT_MS = 7 * 24 * 3_600_000;
const PREFIX = "typing ";

/** One page can be reached with its address escaped or not, as in `reissuance%3A1` and `reissuance:1`. */
export const plainPath = (path: string): string => new URLSearchParams(`path=${path}`).get("path") ?? path;

/** Each person's typing has keys of its own, so another account in this browser is never shown it. */
export const typingKey = (personId: string, path: string, form: string): string =>
  `${PREFIX}${personId} ${plainPath(path)} ${form}`;

/** A browser may block storage or run out of it. The form must work all the same. */
export function stored<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const read = (key: string): Kept | null | undefined =>
  stored((storage) => JSON.parse(storage.getItem(key) ?? "null") as Kept | null);

const keysOf = (start: string): string[] =>
  stored(Object.keys)?.filter((key) => key.startsWith(PREFIX + start)) ?? [];

export const forgetTyping = (key: string): void => stored((storage) => storage.removeItem(key));

export const forgetAllTyping = (): void => keysOf("").forEach(forgetTyping);

export const pagesWithTyping = (personId: string): string[] => [
  ...new Set(keysOf(`${personId} `).map((key) => read(key)?.page ?? "")),
];

const controlsOf = (form: HTMLFormElement): Control[] =>
  ([...form.elements] as Control[]).filter(
    ({ name, type }) =>
      name && isKeptField(name) && !/^(hidden|file|password|submit|button|fieldset)$/.test(type),
  );

const isBox = (control: Control): control is HTMLInputElement => /^(checkbox|radio)$/.test(control.type);

function answersIn(form: HTMLFormElement): Typing {
  const answers: Typing = {};
  for (const control of controlsOf(form)) {
    const values = (answers[control.name] ??= []);
    if (!isBox(control) || control.checked) values.push(control.value);
  }
  return answers;
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function keptTyping(key: string): Typing {
  for (const each of keysOf("")) if (Date.now() - (read(each)?.at ?? 0) > KEPT_MS) forgetTyping(each);
  return read(key)?.typing ?? {};
}

/** Adds to what is kept. An undefined answer is kept no longer. */
export function keepAnswers(key: string, answers: Partial<Typing>): void {
  const typing = { ...read(key)?.typing, ...answers };
  const kept = { typing, page: document.querySelector("h1")?.textContent ?? "", at: Date.now() };
  if (Object.values(typing).some(Boolean)) stored((storage) => storage.setItem(key, JSON.stringify(kept)));
  else forgetTyping(key);
}

/** Puts the kept typing back in the form. @returns whether that changed anything. */
export function restoreTyping(form: HTMLFormElement, key: string): boolean {
  const [typing, before] = [keptTyping(key), answersIn(form)];
  const changed = controlsOf(form).filter(({ name }) => typing[name] && !isSame(typing[name], before[name]));
  for (const control of changed) {
    const values = typing[control.name] ?? [];
    if (!isBox(control)) {
      // Set through the prototype, or React would take the new value for its own and ignore the event.
      Reflect.set(Object.getPrototypeOf(control) as object, "value", values.shift() ?? "", control);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (control.checked !== values.includes(control.value)) control.click();
    for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
  }
  return changed.length > 0;
}

/** Keeps each answer in this browser as it is changed, until `signal` aborts. */
export function keepTyping(form: HTMLFormElement, key: string, signal: AbortSignal): void {
  let saved = answersIn(form);
  addEventListener("form-sent", ({ detail }) => detail.savedKey === key && (saved = answersIn(form)), {
    signal,
  });

  function onInput({ target }: Event): void {
    const { name, form: owner } = target as Control;
    const answer = answersIn(form)[name];
    if (owner === form && answer)
      keepAnswers(key, { [name]: isSame(answer, saved[name]) ? undefined : answer });
  }
  addEventListener("input", onInput, { signal });
}

/** Each saves a page's latest typing, and says whether it could. Signing out waits for them. */
export const autosaves = new Set<() => Promise<boolean>>();
