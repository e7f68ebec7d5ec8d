import { useEffect, useRef, type ReactNode } from "react";
import { href } from "react-router";
import { AutosaveNotice } from "#app/components/applications/drafts/autosave-notice.tsx";
import { useAutosave } from "#app/components/applications/drafts/use-autosave.ts";
import { autosaves } from "#app/components/ui/kept-typing.ts";
import type { Edits } from "./use-edits.ts";

const NOTHING_YET = { values: {}, seen: {} };

const ADVICE = {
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

/** Saves the map as a page of questions is saved: each changed answer is a hidden field that the autosave watches. */
export function MapSaver({ url, edits: { changed, opened } }: { url: string; edits: Edits }): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const status = useAutosave(form, url, NOTHING_YET);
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
      <AutosaveNotice status={status} what="change" advice={ADVICE} />
    </>
  );
}
