import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { PASSWORD } from "../../tests/support/people.ts";
import { attach, check, click, fill, followMail, see, select } from "./steps.ts";

export const SAVE = click("Save and continue");

export const sampleFile = (name: string) =>
  fileURLToPath(new URL(`../../examples/first-permit/attachments/${name}.pdf`, import.meta.url));

/** The text of each page, as Poppler reads it. */
export const pagesOf = (pdf: string) =>
  execFileSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8" })
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " "));

/** What "About the farm" does not know of an owner who has an account. */
export const answerContacts = () => [
  check("Limited liability company"),
  fill("Phone number", "920-555-0100"),
  fill("Street address", "100 Sample Road"),
  fill("City", "Sample"),
  fill("ZIP code", "54000"),
];

/** Where a site is. Its county is known, and the main site's address. */
export const answerSite = (section: string, further = false) => [
  further ? fill("Address of the site", `${section}00 Sample Road`) : [],
  fill("Town, city or village", "Town of Sample"),
  further ? [check("Yes", "same owner"), check("They share spreading land")] : [],
  fill("Township", "24"),
  fill("Range", "23"),
  check("East"),
  fill("Section", section),
  check("NE", "Quarter"),
  check("SW", "Quarter-quarter"),
];

export const answerHerd = (period: "today" | "projected", counts: Record<string, string>) =>
  Object.entries(counts).map(([label, head]) => fill(label, head, `Animals ${period}`));

export const answerManure = (gallons = "15,000,000") => [
  fill("Gallons of liquid manure", gallons),
  fill("Tons of solid manure", "2400"),
  check("Yes", "spread on land"),
];

/** On the inventory, for the list with this title. */
export const haveNone = (title: string) => check("None of these", title);

/** From the start page, signed out, to the first question. */
export const signUpAndStart = (email: string, farm: string, county: string) => [
  fill("Email address", email),
  click("Send me a link"),
  see("Check your email"),
  followMail(email, "Confirm your email address"),
  fill("Your full name", "Sample Owner"),
  fill("Choose a password", PASSWORD),
  farm ? fill("Farm name", farm) : [],
  select("County of the main site", county),
  click("Create account and start"),
];

/** On a checklist item's page. It ends on the next item that is missing. */
export const provide = (title: string, file: string, confirmations: string[] = []) => [
  see(title),
  attach("Add files", [sampleFile(file)]),
  see(`Added ${file}.pdf`),
  confirmations.map((label) => check(label)),
  SAVE,
];
