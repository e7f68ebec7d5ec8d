import type { ReactNode, SyntheticEvent } from "react";
import { Form, href, useSubmit } from "react-router";
import { withNext } from "#lib/access";
import { phoneQueue } from "../log/log-on-phone.ts";
import { useFormFacts } from "../ui/form-guard.tsx";
import { autosaves, forgetAllTyping, pagesWithTyping } from "../ui/kept-typing.ts";

/** Signing out erases the typing that this browser holds, so it first saves what it can and asks about the rest. */
export function SignOutForm({ next, children }: { next?: string; children: ReactNode }): ReactNode {
  const submit = useSubmit();
  const personId = useFormFacts()?.personId ?? "";
  const action = withNext(href("/sign-out"), next);

  async function signOut(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const saved = await Promise.all([...autosaves].map((save) => save()));
    const pages = [...pagesWithTyping(personId), ...(saved.includes(false) ? ["Your latest answers"] : [])];
    const question = `Some of your typing is not saved:\n${pages.join("\n")}\n\nSign out and lose it?`;
    if (pages.length > 0 && !confirm(question)) return;
    forgetAllTyping();
    const waiting = await (await phoneQueue())?.leavePhone(personId).catch(() => false);
    await submit(null, { method: "post", action: waiting ? `${action}${next ? "&" : "?"}keep=log` : action });
  }

  return (
    <Form method="post" action={action} onSubmit={(event) => void signOut(event)}>
      {children}
    </Form>
  );
}
