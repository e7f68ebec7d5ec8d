import { useRef, useState, type ReactNode, type SyntheticEvent } from "react";
import { wisconsinDate } from "#lib/dates";
import { MOST_PHOTO_BYTES, readTodayForm, type Setting } from "#lib/log";
import { ActionForm, ErrorSummary, FormStateContext, useFormFacts, useFormState, type Problem } from "#ui";
import { forgetTyping, typingKey } from "../ui/kept-typing.ts";
import { enqueue } from "./queue.client.ts";

/** What every form of the Today page needs. */
export interface Barn extends Setting {
  operationId: string;
  onQueued: () => void;
}

function WithProblems({ problems, children }: { problems: Problem[]; children: ReactNode }): ReactNode {
  const state = useFormState();
  return (
    <FormStateContext value={problems.length > 0 ? { ...state, problems } : state}>
      <ErrorSummary problems={problems} />
      {children}
    </FormStateContext>
  );
}

interface Props {
  barn: Barn;
  intent: string;
  hidden?: Record<string, string>;
  children: ReactNode;
}

/** With script, this form is checked on the phone and joins its queue. Without, it is posted like any other. */
export function QueuedForm({ barn, children, ...identity }: Props): ReactNode {
  const personId = useFormFacts()?.personId ?? "";
  const [problems, setProblems] = useState<Problem[]>([]);
  const busy = useRef(false);

  async function queue(form: HTMLFormElement): Promise<void> {
    const sent = new FormData(form);
    const typed = Object.fromEntries(
      [...sent].map(([name, value]) => [name, typeof value === "string" ? value : value.name]),
    );
    const bytes = [...sent.values()].reduce(
      (sum, value) => sum + (typeof value === "string" ? 0 : value.size),
      0,
    );
    const today = [barn.today, wisconsinDate(new Date())].sort()[1] ?? barn.today;
    const { entries, problems } = readTodayForm(typed, { ...barn, today });
    if (bytes > MOST_PHOTO_BYTES)
      problems.push({
        message: `The photos come to more than ${MOST_PHOTO_BYTES / 1e6} MB. Save them a few at a time.`,
      });
    setProblems(problems);
    if (problems.length > 0) return;

    await enqueue(sent, { personId, operationId: barn.operationId, entries: Object.values(entries) });
    const name = typed._form ?? "";
    const savedKey = typingKey(personId, location.pathname, name);
    form.reset();
    forgetTyping(savedKey);
    dispatchEvent(new CustomEvent("form-sent", { detail: { form: name, savedKey } }));
    form.closest("details")?.removeAttribute("open");
    barn.onQueued();
  }

  function onSubmit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    const form = event.currentTarget;
    // A phone that is full, or that stores nothing, can still post the form.
    void queue(form)
      .catch(() => form.submit())
      .finally(() => (busy.current = false));
  }

  return (
    <ActionForm {...identity} encType="multipart/form-data" onSubmit={onSubmit}>
      <WithProblems problems={problems}>{children}</WithProblems>
    </ActionForm>
  );
}
