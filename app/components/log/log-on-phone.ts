import { useEffect } from "react";
import { isPhoneUsed } from "./phone-mark.ts";

/** Every page loads this, so the queue itself is loaded only on a phone that has kept a log. */
export const phoneQueue = async (): Promise<typeof import("./queue.client.ts") | undefined> =>
  isPhoneUsed() ? import("./queue.client.ts").catch(() => undefined) : undefined;

/** On any page, sends the signed-in person's waiting entries, and deletes the Today page of whoever came before. */
export function useLogOnPhone(personId: string | undefined): void {
  useEffect(() => {
    if (!personId) return;
    void phoneQueue().then((queue) =>
      Promise.allSettled([queue?.forgetPagesExcept(personId), queue?.sendQueue(personId)]),
    );
  }, [personId]);
}
