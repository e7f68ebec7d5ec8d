import { click, fill, goTo, journey, notSee, see, select } from "../support/steps.ts";

export default journey(
  { name: "a visitor learns whether the pit is big enough, and until when", today: "2027-01-04" },
  [
    goTo("/calculator?dairy-cows=700"),
    see("7,391,954 gallons a year"),
    click("Enter the size of your pit"),
    select("Kind of storage", "Earthen lagoon or pond"),
    fill("Length in feet", "272"),
    fill("Width in feet", "60"),
    fill("Depth in feet", "12"),
    see("sides that are 60 ft apart meet 10 ft down"),
    notSee("days of storage, and need"),
    fill("Width in feet", "187"),
    see("You have about 116 days of storage, and need 180"),
    see("You are about 1,468,116 gallons short"),
    see("418 milking and dry cows"),
    goTo(
      "/planner?dairy-cows=400&start=2027-01-04&c1.kind=add&c1.date=2028-06-01&c1.a1.type=dairy-cows&c1.a1.head=300&pit.length=272&pit.width=187&pit.depth=12",
    ),
    see("Storage falls under 180 days on June 1, 2028"),
  ],
);
