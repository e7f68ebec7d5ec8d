import { href } from "react-router";
import { z } from "zod";
import { findChoices, saveChoices, stoppedAmong } from "#db/reminders";
import type { Person } from "#lib/access";
import { newToken } from "#server/people";
import { field, recordEvent, sha256Of, transact, type Portal } from "#server/platform";
import { unsubscribePath } from "./unsubscribe.ts";

export function reminderChoices(
  portal: Portal,
  person: Person,
): { digest: boolean; hasFeed: boolean; stopped: boolean; stopPage: string } {
  const choices = findChoices(portal.db, person.id);
  return {
    digest: choices?.digest ?? false,
    hasFeed: Boolean(choices?.feedHash),
    stopped: stoppedAmong(portal.db, [person.email]).size > 0,
    stopPage: unsubscribePath(portal, person.email),
  };
}

export const deliveryForm = z.object({
  delivery: field.choice(["single", "digest"], "Choose how to get reminders."),
});

export function chooseDelivery(portal: Portal, person: Person, choice: "single" | "digest"): void {
  saveChoices(portal.db, person.id, { digest: choice === "digest" });
}

/** Any earlier address stops working. Only a hash is kept, so the one returned cannot be shown again. */
export function makeFeedAddress(portal: Portal, person: Person): string {
  const token = newToken();
  transact(portal, () => {
    saveChoices(portal.db, person.id, { feedHash: sha256Of(token) });
    recordEvent(portal, { type: "calendar.opened", summary: "Made a calendar address", actor: person });
  });
  return portal.settings.baseUrl + href("/calendar/:token/deadlines.ics", { token });
}

export function revokeFeed(portal: Portal, person: Person): void {
  transact(portal, () => {
    saveChoices(portal.db, person.id, { feedHash: null });
    recordEvent(portal, {
      type: "calendar.revoked",
      summary: "Turned the calendar address off",
      actor: person,
    });
  });
}
