import { useCallback, useEffect, useRef, useState } from "react";
import { href, useRevalidator } from "react-router";
import { wisconsinDate, type IsoDate } from "#lib/dates";
import { useFormFacts } from "#ui";
import { keepPage } from "./keep-page.client.ts";
import {
  canKeepPages,
  forget,
  queuedBy,
  queueEvents,
  sendQueue,
  type Queued,
  type Sending,
} from "./queue.client.ts";

const RETRY_MS = 30_000;

export interface Phone {
  /** The portal's date or, on a page that was loaded on an earlier day, the phone's. */
  today: IsoDate;
  queued: Queued[];
  /** How the last try went. */
  sending: Sending;
  /** The page will open with no signal. */
  kept: boolean;
  send: () => void;
}

/** The signed-in person's queue for one farm. It is sent whenever there may be a signal. */
export function useQueue(operationId: string, loadedOn: IsoDate): Phone {
  const personId = useFormFacts()?.personId ?? "";
  const { revalidate } = useRevalidator();
  const [phoneDate, setPhoneDate] = useState(loadedOn);
  const [queued, setQueued] = useState<Queued[]>([]);
  const [sending, setSending] = useState<Sending>("done");
  const [kept, setKept] = useState(false);

  /** Others may have made entries since the page and the phone's copy of it were loaded. */
  const stale = useRef(true);

  const read = useCallback(
    async () => (await queuedBy(personId)).filter((each) => each.operationId === operationId),
    [personId, operationId],
  );
  const exchange = useCallback(async () => {
    setPhoneDate(wisconsinDate(new Date()));
    const outcome = await sendQueue(personId);
    setSending(outcome);
    const sent = (await read()).filter((each) => each.sent);
    if (sent.length === 0 && !stale.current && outcome !== "signed-out") return;
    const fresh = await keepPage(href("/operations/:id/today", { id: operationId }), personId);
    setKept(fresh);
    stale.current = false;
    if (outcome === "signed-out" || (!fresh && canKeepPages())) return;
    await revalidate();
    await forget(sent);
  }, [personId, operationId, read, revalidate]);
  // With no signal, keeping the page fails, and a later try does it.
  const send = useCallback(() => void exchange().catch(() => undefined), [exchange]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const show = (): void => void read().then(setQueued, () => undefined);
    const timer = setInterval(send, RETRY_MS);
    queueEvents.addEventListener("change", show, { signal });
    addEventListener("online", send, { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? (stale.current = true) : send()), {
      signal,
    });
    show();
    send();
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [read, send]);

  return { today: phoneDate > loadedOn ? phoneDate : loadedOn, queued, sending, kept, send };
}
