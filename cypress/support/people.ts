import { findAccount } from "#db/accounts";
import { codeFor, PASSWORD } from "../../tests/support/people.ts";
import { backstage, click, fill, followMail, see } from "./steps.ts";

/** From the sign-in page or the sign-up page's link onward. It ends on the page that was first asked for. */
export const signUp = (email: string, name: string) => [
  click("Create an account"),
  fill("Email address", email),
  click("Send me a link"),
  see("Check your email"),
  followMail(email, "Confirm your email address"),
  fill("Your full name", name),
  fill("Choose a password", PASSWORD),
  click("Create account"),
];

/** On the sign-in page, as someone from `makePerson`. */
export const signIn = (email: string) => [
  fill("Email address", email),
  fill("Password", PASSWORD),
  click("Continue"),
];

export const signInWithCode = (email: string) => [
  signIn(email),
  see("Enter your code"),
  backstage(async ({ server, values }) => {
    const portal = await server.portal();
    values.code = codeFor(portal, findAccount(portal.db, { email }).person);
  }),
  fill("Code", "{{code}}"),
  click("Continue"),
];

/** Opens an invitation as someone new, and accepts it. */
export const acceptInvitation = (email: string, name: string) => [
  followMail(email, "You are invited"),
  fill("Your full name", name),
  fill("Choose a password", PASSWORD),
  click("Create account and accept"),
];
