import { check, click, fill, goTo, journey, notSee, see } from "../support/steps.ts";

export default journey({ name: "a visitor looks up a figure, and what is unconfirmed" }, [
  goTo("/"),
  click("See each figure and its source"),
  see("NRCS Standard 313"),
  fill("Find a rule", "clay loam"),
  click("Find"),
  see("20,000 gal/ac a week"),
  fill("Find a rule", "storage"),
  check("Only what is unconfirmed"),
  click("Find"),
  see("Usable volume ÷ yearly liquid × 365"),
  notSee("Least liquid storage, in total"),
]);
