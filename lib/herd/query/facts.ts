import type { OperationFacts, SiteLinks } from "../../animal-units/index.ts";
import type { IsoDate } from "../../dates/index.ts";
import type { QueryReader } from "./reader.ts";

/** What the calculator asks besides head counts. */
export interface CalculatorFacts extends OperationFacts {
  links: SiteLinks;
  becomesLarge?: IsoDate;
  purchased?: IsoDate;
  expires?: IsoDate;
}

const SITUATIONS = ["planned", "unpermitted", "purchased", "permitted"] as const;

/** Only the date that belongs to the situation counts. An address with just a date implies its situation. */
export function readFacts(reader: QueryReader): CalculatorFacts {
  const implied = reader.text("expires")
    ? "permitted"
    : reader.text("purchased")
      ? "purchased"
      : reader.text("becomesLarge")
        ? "planned"
        : undefined;
  const situation = SITUATIONS.find((each) => each === reader.text("situation")) ?? implied;
  return {
    situation,
    storesOrSpreads: reader.yesNo("storesOrSpreads"),
    pastureOnly: reader.yesNo("pastureOnly"),
    links: {
      commonOwnership: reader.yesNo("commonOwnership"),
      adjacent: reader.yesNo("adjacent"),
      sharedLand: reader.yesNo("sharedLand"),
      sharedStorage: reader.yesNo("sharedStorage"),
    },
    becomesLarge:
      situation === "planned" ? reader.date("becomesLarge", "Date of reaching 1,000 AU") : undefined,
    purchased: situation === "purchased" ? reader.date("purchased", "Date of the purchase") : undefined,
    expires: situation === "permitted" ? reader.date("expires", "Permit expiration date") : undefined,
  };
}
