import { href } from "react-router";
import type { Person } from "#lib/access";
import { transact, type Portal } from "#server/platform";
import { createAccount } from "./create-account.ts";
import { requireLink } from "./links.ts";
import { hashNewPassword } from "./new-password.ts";
import type { Arrival } from "./sign-in.ts";
import { startSignIn, type Client } from "./sign-in-cookie.ts";

/**
 * The password is chosen only now, so nobody can plant one on an address that is not theirs.
 * @param begin does the new person's first work in the same transaction, and returns where it leads.
 */
export async function finishSignUp(
  portal: Portal,
  client: Client,
  input: { token: string; name: string; password: string },
  begin?: (person: Person) => string,
): Promise<Arrival> {
  const { email } = requireLink(portal, "sign-up", input.token);
  const { name } = input;
  const passwordHash = await hashNewPassword(input.password, { email, name });
  return transact(portal, () => {
    // The link may have been used while the password was hashed.
    const { next } = requireLink(portal, "sign-up", input.token);
    const person = createAccount(portal, { email, name, passwordHash });
    return { cookie: startSignIn(portal, person, client), to: begin?.(person) ?? next ?? href("/home") };
  });
}
