import { href } from "react-router";
import type { Role } from "#lib/access";

/** Every sample account has it. Signing asks for it, so the demo's banner shows it. */
export const DEMO_PASSWORD = "sample password";

export interface Part {
  name: string;
  email: string;
  /** What there is to try. */
  story: string;
  start: string;
}

/** The sample person for each role, in the order in which the demo offers them. */
export const CAST = {
  owner: {
    name: "Sample Owner",
    email: "owner@example.com",
    story:
      "Runs a dairy that is growing past 1,000 animal units. Finish its final application, see which fields fail, and download the package.",
    start: href("/home"),
  },
  preparer: {
    name: "Sample Consultant",
    email: "consultant@example.com",
    story:
      "Prepares applications for eleven farms. See whose turn it is at each, answer a reviewer's letter, and start a reapplication with one click.",
    start: href("/portfolio"),
  },
  reviewer: {
    name: "Sample Reviewer",
    email: "reviewer@example.com",
    story:
      "Checks completeness. Claim an application, read each drawing beside its checklist item, and see what a resubmission changed.",
    start: href("/staff/queue"),
  },
  signer: {
    name: "Sample Signer",
    email: "signer@example.com",
    story:
      "Has a reapplication waiting for a signature. Read the package, then sign with the password and a code from the mailbox.",
    start: href("/home"),
  },
  administrator: {
    name: "Sample Administrator",
    email: "administrator@example.com",
    story:
      "Watches sixty permits run toward their expiration, imports more from a spreadsheet, and invites the staff.",
    start: href("/staff/permits"),
  },
  viewer: {
    name: "Sample Lender",
    email: "viewer@example.com",
    story: "Follows the growing dairy's application, and can change nothing.",
    start: href("/home"),
  },
  worker: {
    name: "Sample Worker",
    email: "worker@example.com",
    story:
      "Checks the water lines and reads the lagoon at a permitted dairy, and sees nothing else of the farm.",
    start: href("/home"),
  },
} satisfies Record<Role, Part>;

export const CAST_ROLES = Object.keys(CAST) as Role[];
