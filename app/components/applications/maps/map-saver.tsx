import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { href } from "react-router";
import { AutosaveNotice } from "#app/components/applications/drafts/autosave-notice.tsx";
import { useAutosave } from "#app/components/applications/drafts/use-autosave.ts";
import { useFormFacts } from "#app/components/ui/form-guard.tsx";
import { autosaves, forgetTyping, keptTyping, typingKey } from "#app/components/ui/kept-typing.ts";
import type { Editor } from "./use-editor.ts";

const ADVICE = {
  offline: (
    <p>
      The portal cannot be reached. This page keeps trying. If you must leave, open this map again on the same
      device within a week.
    </p>
  ),
  "signed-out": (
    <p>
      You have been signed out. Keep this page open and{" "}
      <a href={href("/sign-in")} target="_blank">
        sign in again in a new tab
      </a>
      . The map is saved when you come back.
    </p>
  ),
  conflict: (
    <p>
      Someone else, or another window, has changed the same thing, and that change stands. The rest of your
      work is saved. <a href="">Load the map again</a> to see it.
    </p>
  ),
};

/** A sheet or a download is made from what is saved, so a link that is followed during a save waits for it. */
function waitForSaving(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (!link || !event.isTrusted || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void Promise.all([...autosaves].map((save) => save())).then(() => link.click());
}

/** Gives back what was drawn and never saved, as one step that can be undone. Where both changed, the saved one stands. */
function restoreDrawing({ opened, change, start, task }: Editor, key: string): void {
  const unsaved = Object.entries(keptTyping(key))
    .map(([name, [value = "", ...before]]) => ({ name, value, before, saved: opened[name] ?? "" }))
    .filter(({ value, saved }) => value !== saved);
  const restored = unsaved.filter(({ before, saved }) => before.includes(saved));
  forgetTyping(key);
  if (restored.length > 0) change(Object.fromEntries(restored.map(({ name, value }) => [name, value])));
  const news = [
    restored.length > 0 && "Here is what you drew before you left this page. Undo takes it back.",
    restored.length < unsaved.length &&
      "Something that you had not saved was changed by someone else, or in another window. That change stands.",
  ];
  if (unsaved.length > 0)
    start(restored.length > 0 ? { is: "browse" } : task, news.filter(Boolean).join(" "));
}

/** Saves the map as a page of questions is saved: each changed answer is a hidden field that the autosave watches. */
export function MapSaver({ url, editor }: { url: string; editor: Editor }): ReactNode {
  const { changed, opened } = editor;
  const keptAs = typingKey(useFormFacts()?.personId ?? "", url.replace(/\?.*/, ""), "map");
  const form = useRef<HTMLFormElement>(null);
  const status = useAutosave(form, url, { values: {}, seen: {}, keptAs });
  const restore = useEffectEvent(() => restoreDrawing(editor, keptAs));
  useEffect(() => restore(), []);
  useEffect(() => {
    if (Object.keys(changed).length > 0) form.current?.dispatchEvent(new Event("input"));
  }, [changed]);
  useEffect(() => {
    if (status.kind === "saving") addEventListener("click", waitForSaving, true);
    return () => removeEventListener("click", waitForSaving, true);
  }, [status.kind]);
  return (
    <>
      <form ref={form} hidden>
        {Object.entries(changed).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} data-seen={opened[name] ?? ""} />
        ))}
      </form>
      <AutosaveNotice status={status} what="change" advice={ADVICE} leave="Leave this page anyway" />
    </>
  );
}
