import { InputError } from "#lib/core";

/** What a person is to one operation. */
export const OPERATION_ROLES = ["owner", "signer", "preparer", "viewer", "worker"] as const;
export type OperationRole = (typeof OPERATION_ROLES)[number];

/** What a person is to the office that runs the portal. */
export const STAFF_ROLES = ["reviewer", "administrator"] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

export type Role = OperationRole | StaffRole;

/** Someone who is signed in. */
export interface Person {
  id: string;
  email: string;
  name: string;
  staffRole: StaffRole | null;
}

/** A person's place at one operation. */
export interface Standing {
  /** Null for staff, who reach an operation without belonging to it. */
  role: OperationRole | null;
  /** A consultant who set the operation up for a client, until an owner accepts it. */
  caretaker: boolean;
}

export const ROLE_LABELS: Record<Role, string> = {
  owner: "Owner",
  signer: "Signer",
  preparer: "Preparer",
  viewer: "Viewer",
  worker: "Worker",
  reviewer: "Reviewer",
  administrator: "Administrator",
};

export const ROLE_DESCRIPTIONS: Record<Role, string> = {
  owner: "Fills in and signs applications, and decides who has access.",
  signer: "Fills in and signs applications. Must have the authority to sign for the farm.",
  preparer: "Fills in applications and sends them to be signed. Cannot sign.",
  viewer: "Reads everything, drafts included. Cannot change anything.",
  worker: "Logs inspections and daily records. Sees nothing else of the farm.",
  reviewer: "Reviews submitted applications and keeps permit records. Never sees drafts.",
  administrator: "Does all that a reviewer does, and invites and removes staff.",
};

export function parseRole<Choice extends Role>(typed: string, choices: readonly Choice[]): Choice {
  const role = choices.find((choice) => choice === typed);
  if (!role) throw new InputError(`Choose a role: ${choices.join(", ")}.`, { field: "role" });
  return role;
}
