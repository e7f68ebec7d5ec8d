import { useEffect, useState, type RefObject } from "react";
import type { AutosaveReply } from "#server/applications";
import { autosaves, keepAnswers } from "#app/components/ui/kept-typing.ts";

type Values = Record<string, string>;

interface Opened {
  values: Values;
  seen: Values;
  /** The browser keeps each unsaved answer under this key, followed by all that the portal may hold in its place. */
  keptAs?: string;
}

export type AutosaveStatus =
  | { kind: "idle" | "saving" | "saved" | "offline" | "signed-out" | "conflict" }
  | { kind: "refused"; message: string };

/** The name that every page of questions gives its form. */
export const QUESTIONS = "questions";

const PAUSE_MS = 1000;
const RETRY_MS = 10_000;
const GIVE_UP_MS = 20_000;
/** The most that a browser will go on sending after its page has closed, with room for headers. */
const KEEPALIVE_BYTES = 60_000;
const MOST_UNANSWERED = 5;

/** The form's answers to these questions, spelled as the server keeps them. */
function valuesIn(form: FormData, ids: string[]): Values {
  const textOf = (part: FormDataEntryValue): string =>
    typeof part === "string" ? part.replace(/\r\n?/g, "\n").trim() : "";
  return Object.fromEntries(ids.map((id) => [id, form.getAll(id).map(textOf).filter(Boolean).join(",")]));
}

function watch(
  form: HTMLFormElement,
  url: string,
  opened: Opened,
  report: (status: AutosaveStatus) => void,
): () => void {
  const seen = { ...opened.seen };
  let unanswered: Values[] = [];
  let conflicts: string[] = [];
  let timer: number | undefined;
  let sending: Promise<void> | undefined;
  let open = true;
  // On a slow line, typing starts before this script arrives.
  const atStart = valuesIn(new FormData(form), Object.keys(seen));
  let typing = Object.keys(seen).some((id) => atStart[id] !== opened.values[id]?.trim());

  const changes = (): Values => {
    // A field that came after the page opened says itself what was saved then.
    for (const { name, dataset } of form.querySelectorAll<HTMLInputElement>("[data-seen]"))
      seen[name] ??= dataset.seen ?? "";
    const typed = Object.entries(valuesIn(new FormData(form), Object.keys(seen)));
    const inDoubt = (id: string): boolean => unanswered.some((attempt) => id in attempt);
    return Object.fromEntries(typed.filter(([id, value]) => value !== seen[id] || inDoubt(id)));
  };
  const isDirty = (): boolean => typing && Object.keys(changes()).length > 0;

  function keep(): void {
    // Once the page is left, what was kept may have been erased by signing out.
    if (!opened.keptAs || (!open && isDirty())) return;
    const unsaved = changes();
    const versionsOf = (id: string): string[] | undefined =>
      id in unsaved && !conflicts.includes(id)
        ? [unsaved, seen, ...unanswered].flatMap((values) => values[id] ?? [])
        : undefined;
    keepAnswers(opened.keptAs, Object.fromEntries(Object.keys(seen).map((id) => [id, versionsOf(id)])));
  }

  /** "Save and continue" must tell the server what the autosaves have done, or they look like another's work. */
  function addHistory({ formData }: FormDataEvent): void {
    formData.set("_seen", JSON.stringify(seen));
    formData.set("_unanswered", JSON.stringify(unanswered));
  }

  async function send(): Promise<AutosaveStatus> {
    const attempt = changes();
    const body = new URLSearchParams({
      ...attempt,
      _seen: JSON.stringify(Object.fromEntries(Object.keys(attempt).map((id) => [id, seen[id]]))),
      _unanswered: JSON.stringify(unanswered),
    });
    const earlier = unanswered;
    const others = earlier.filter((each) => JSON.stringify(each) !== JSON.stringify(attempt));
    unanswered = [...others, attempt].slice(-MOST_UNANSWERED);

    const keepalive = body.toString().length < KEEPALIVE_BYTES;
    const response = await fetch(url, {
      method: "POST",
      body,
      keepalive,
      redirect: "manual",
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    if (response.status === 404)
      return { kind: "refused", message: "The application was deleted, or you can no longer change it." };
    const reply =
      response.type === "opaqueredirect"
        ? { outcome: "signed-out" as const }
        : ((await response.json()) as AutosaveReply);
    unanswered = reply.outcome === "saved" ? [] : earlier;
    if (reply.outcome === "saved") {
      ({ conflicts } = reply);
      for (const [id, value] of Object.entries(attempt)) if (!conflicts.includes(id)) seen[id] = value;
      return { kind: conflicts.length > 0 ? "conflict" : "saved" };
    }
    return reply.outcome === "refused" ? { kind: "refused", message: reply.message } : { kind: "signed-out" };
  }

  function saveIn(delay: number): void {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => void save(), delay);
  }

  async function sendAndReport(): Promise<void> {
    const status = await send().catch((): AutosaveStatus => ({ kind: "offline" }));
    keep();
    const more = status.kind === "saved" && isDirty();
    report(more ? { kind: "saving" } : status);
    if (more) return sendAndReport();
    sending = undefined;
    if (status.kind === "offline" && !signal.aborted) saveIn(RETRY_MS);
    else if (!open) stop();
  }

  /** @returns whether everything that was typed is now saved. */
  async function save(): Promise<boolean> {
    if (isDirty()) sending ??= sendAndReport();
    await sending;
    return !isDirty();
  }

  /** The typing is handed over only once the portal has answered "Save and continue". */
  function onSent({ detail }: WindowEventMap["form-sent"]): void {
    if (open && detail.form === QUESTIONS && !detail.failure) typing = false;
    else saveIn(0);
  }

  function stop(): void {
    listening.abort();
    window.clearTimeout(timer);
    autosaves.delete(save);
  }

  function onInput(): void {
    typing = true;
    keep();
    if (isDirty()) report({ kind: "saving" });
    else if (!sending) report({ kind: "saved" });
    saveIn(PAUSE_MS);
  }

  const listening = new AbortController();
  const { signal } = listening;
  form.addEventListener("formdata", addHistory, { signal });
  form.addEventListener("input", onInput, { signal });
  form.addEventListener("change", () => saveIn(150), { signal });
  form.addEventListener("submit", () => saveIn(RETRY_MS), { signal });
  window.addEventListener("form-sent", onSent, { signal });
  window.addEventListener("online", () => void save(), { signal });
  document.addEventListener("visibilitychange", () => void save(), { signal });
  window.addEventListener("beforeunload", (event) => isDirty() && event.preventDefault(), { signal });
  autosaves.add(save);
  saveIn(PAUSE_MS);

  // A page that is left with unsaved typing goes on trying from the next page.
  return () => {
    open = false;
    if (isDirty()) void save();
    else stop();
  };
}

/** Saves a question page as it is typed, when given an address to save to. */
export function useAutosave(
  form: RefObject<HTMLFormElement | null>,
  url: string | undefined,
  state: Opened,
): AutosaveStatus {
  const [status, setStatus] = useState<AutosaveStatus>({ kind: "idle" });
  const [opened] = useState(state);
  useEffect(() => {
    // A warning stays up until a save succeeds.
    const report = (next: AutosaveStatus): void =>
      setStatus((last) => (next.kind === "saving" && isWarning(last) ? last : next));
    return url && form.current ? watch(form.current, url, opened, report) : undefined;
  }, [form, url, opened]);
  return status;
}

export const isWarning = ({ kind }: AutosaveStatus): boolean => !["idle", "saving", "saved"].includes(kind);
