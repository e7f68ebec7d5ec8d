import type { Person, Role, Standing } from "./roles.ts";

type Holder = Role | "caretaker";

const HOLDERS = {
  /** Be one of the operation's people. By itself it shows nothing. */
  belong: ["owner", "signer", "preparer", "viewer", "worker"],
  /** See all that the operation holds, drafts included. Never staff. */
  view: ["owner", "signer", "preparer", "viewer"],
  /** See the operation, its permits and what it has submitted. Never use this to show a draft. */
  "view-record": ["owner", "signer", "preparer", "viewer", "reviewer", "administrator"],
  /** Start and edit applications, attach files, send to sign. */
  prepare: ["owner", "signer", "preparer"],
  /** Sign and submit, withdraw, repudiate. */
  sign: ["owner", "signer"],
  /** Enter or correct the operation's permit. */
  "record-permit": ["owner", "signer", "preparer", "reviewer", "administrator"],
  /** Make entries in the farm's log, and see what is due today. Reading the whole log takes `view`. */
  log: ["owner", "signer", "preparer", "worker"],
  /** Invite and revoke the operation's people, and change its name. */
  manage: ["owner", "caretaker"],
  review: ["reviewer", "administrator"],
  /** Invite and remove staff. */
  administer: ["administrator"],
} as const satisfies Record<string, readonly Holder[]>;

export type Ability = keyof typeof HOLDERS;

/**
 * The one access rule. Give the person's standing at an operation (any operation found through
 * `#db/operations` carries it); without one, only what staff may do everywhere is allowed.
 */
export function can(person: Pick<Person, "staffRole">, ability: Ability, standing?: Standing): boolean {
  const held = [person.staffRole, standing?.role, standing?.caretaker ? "caretaker" : null];
  return HOLDERS[ability].some((holder) => held.includes(holder));
}

/**
 * Whether a reviewer may act on a farm's application and read the private notes on it. An agency's reviewer
 * who is one of the farm's people may not. In preparer mode, a firm's reviewers often work for the same farms.
 */
export const isImpartial = (standing: Standing, mode: "agency" | "preparer"): boolean =>
  mode !== "agency" || standing.role === null;
