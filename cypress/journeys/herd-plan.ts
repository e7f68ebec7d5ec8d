import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pagesOf, signUpAndStart } from "../support/applications.ts";
import {
  attach,
  backstage,
  check,
  click,
  download,
  fill,
  goTo,
  journey,
  see,
  seeValue,
  select,
} from "../support/steps.ts";

const HERD_FILE =
  "Sample Dairy, January count\r\n\r\nKind;Number\r\nMilk cows;500\r\nHeifers;100\r\nCalves;50\r\nTotal;650\r\n";

export default journey(
  {
    name: "a herd file becomes a plan, and the plan a preliminary application",
    today: "2027-01-04",
    keyboard: true,
  },
  [
    backstage(({ folder }) => writeFileSync(join(folder, "herd.csv"), HERD_FILE)),
    goTo("/planner"),
    click("Import a herd file"),
    attach("Herd file", ["{{folder}}/herd.csv"]),
    click("Read the herd"),
    see("What does “Heifers” mean?"),
    check("Heifers, 800 to 1,200 lb"),
    click("Continue"),
    // 500 × 1.4 + 100 × 1.1 + 50 × 0.2
    see("650 head, 820 animal units"),
    see("A total of other rows"),
    click("Use this herd"),

    see("The herd stays under 1,000 AU"),
    // (1,000 − 820) ÷ 1.4 is 128.6
    see("Milking and dry cows 128 Combined total"),
    click("Add animals"),
    fill("Date they arrive", "2027-09-01"),
    select("Animal type", "Milking and dry cows"),
    fill("Head added", "200"),
    see("The herd reaches 1,000 AU on September 1, 2027"),
    see("The earliest lawful plan reaches 1,000 AU on January 4, 2028"),
    click("Use this plan"),
    see("The herd reaches 1,000 AU on January 4, 2028"),
    see("Due today"),
    fill("Date they arrive", "2028-06-01"),
    fill("Farm name", "Sample Dairy"),
    see("Due Tuesday, June 1, 2027"),
    see("1,100 AU on May 31, 2029"),
    download("Download a one-page PDF", "plan"),
    backstage(({ values }) => {
      const pages = pagesOf(values.plan);
      assert.equal(pages.length, 1);
      assert.match(pages[0], /Sample Dairy.*reaches 1,000 AU on June 1, 2028/);
    }),

    click("Start an application from this plan"),
    see("Start your preliminary application"),
    see("820 AU today and 1,100 AU projected"),
    signUpAndStart("owner@example.com", "", "Dane"),
    see("Not filed yet"),
    seeValue("Legal name", "Sample Dairy"),
    seeValue("first reaches 1,000", "2028-06-01"),
    click("Task list"),
    click("Check your answers"),
    see("Animal units at the end of the first permit year 1,100 AU"),
    click("Change: Milking and dry cows, Animals today"),
    seeValue("Milking and dry cows", "500", "Animals today"),
    seeValue("Heifers, 800 to 1,200 lb", "100", "Animals today"),
    seeValue("Milking and dry cows", "700", "Animals projected"),

    // The worksheet takes a newer count the same way.
    click("Import a herd file"),
    fill("Or paste rows", "milk cows\t510\ncalves\t60"),
    click("Read the herd"),
    click("Use this herd"),
    click("Use these counts"),
    seeValue("Milking and dry cows", "510"),
    seeValue("Heifers, 800 to 1,200 lb", ""),
  ],
);
