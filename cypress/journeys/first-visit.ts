import { click, goTo, journey, see } from "../support/steps.ts";

export default journey({ name: "a visitor who mistypes an address finds the start, and then the road map" }, [
  goTo("/no-such-page"),
  see("Page not found"),
  click("Go to the start"),
  see("Does your Wisconsin farm need a wastewater permit?"),
  see("This is not an official DNR service"),
  // 1,000 AU at 1.43 for a cow, 0.4 for a hog and 0.0123 for a hen
  see("700 dairy cows 1,000 beef cattle 2,500 market hogs 55,000 turkeys 81,000 laying hens"),
  click("See the steps from first call to permit"),
  see("At least 12 months before the herd reaches 1,000 animal units"),
  see("then file it in DNR's ePermitting system"),
  see("To report a spill, at any hour 1-800-943-0003"),
]);
