import { check, click, fill, goTo, journey, notSee, see, seeValue } from "../support/steps.ts";

export default journey(
  { name: "a farmer sizes a two-site dairy and finds its deadlines", today: "2027-01-04" },
  [
    goTo("/calculator"),
    fill("Milking and dry cows", "12.5"),
    click("See result"),
    see("Milking and dry cows: A head count must be a whole number"),
    seeValue("Milking and dry cows", "12.5"),
    fill("Milking and dry cows", "699"),
    see("999.57 animal units"),
    see("Not a large CAFO, but only just"),
    fill("Milking and dry cows", "680"),
    see("20 more cows would reach 1,000 AU"),
    see("Do you keep calves or heifers too?"),
    fill("Dairy or beef calves", "0"),
    notSee("Do you keep calves or heifers too?"),
    fill("Milking and dry cows", "650"),
    see("929.5 animal units"),

    click("Add another site"),
    fill("Site name", "Home farm", "Site 1"),
    fill("Site name", "Heifer barn", "Site 2"),
    fill("Heifers, 800 to 1,200 lb", "150", "Site 2"),
    // 650 × 1.4 + 150 × 1.1
    see("1,075 animal units"),
    check("No", "same owner"),
    see("These sites are separate operations"),
    see("Start an application for Heifer barn"),
    notSee("1,075"),
    check("Yes", "same owner"),
    check("Yes", "share spreading land"),
    see("These sites are one operation"),

    click("Sheep, horses and others", "Site 1"),
    click("Add goats, bison or another kind", "Site 1"),
    fill("Kind of animal", "Goats"),
    fill("Head", "40"),
    see("Goats: Enter the average live weight"),
    fill("Average weight, lb", "150"),
    // 40 × 150 ÷ 1,000 more
    see("1,081 animal units"),
    see("Table 2A does not list Goats"),

    check("Yes", "spread manure"),
    see("Large CAFO: a permit is required"),
    check("Growing, or starting a new farm"),
    fill("Date it first reaches 1,000 AU", "2028-06-01"),
    see("Due Tuesday, June 1, 2027"),
    see("file by Friday, December 3, 2027"),

    click("Plan growth"),
    see("The herd reaches 1,000 AU on June 1, 2028"),
    see("1,081 AU"),
    see("These counts include today’s herd at this site"),
  ],
);
