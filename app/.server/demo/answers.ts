import { sampleAnswers, type Answers } from "#forms";
import { entriesOf, withValues } from "#forms/engine";
import { withSampleStandards } from "#forms/standards";
import { addDays, type IsoDate } from "#lib/dates";
import { centerOf } from "#lib/geometry";
import { countyOutlines } from "#server/applications/maps/services";
import type { SampleApplication, SampleFarm } from "./farms.ts";
import { withSampleShapes } from "./sample-shapes.ts";

const AU_PER_COW = 1.4;

/** The farm at its full size has more cows, and a plan and a term to match. */
function withMoreCows(answers: Answers, cows: number): Answers {
  const home = entriesOf(answers, "sites").find(({ id }) => id === "home");
  const head = home?.herdChanges === "yes" ? "projected.dairy-cows" : "current.dairy-cows";
  const grown = withValues(
    answers,
    { list: "sites", entryId: "home" },
    { [head]: String(Number(home?.[head]) + cows) },
  );
  const units = ["firstYearAu", "termAu", "planAu"].map((key): [string, string] => [
    key,
    String(Number(answers[key]) + Math.ceil(cows * AU_PER_COW)),
  ]);
  return withValues(grown, undefined, Object.fromEntries(units));
}

export function answersFor(farm: SampleFarm, application: SampleApplication, today: IsoDate): Answers {
  const { name, county, permitNumber } = farm;
  const sample = sampleAnswers({
    kind: application.kind,
    name,
    county,
    permitNumber,
    date: addDays(today, farm.daysToDate),
  });
  const outline = countyOutlines().filter((each) => each.name === county);
  const drawn = withSampleShapes(sample, centerOf(outline.map(({ shape }) => shape)));
  const owner =
    farm.owner === "client" ? { ownerName: "Sample Client", email: "client@example.com" } : undefined;
  return withValues(withSampleStandards(withMoreCows(drawn, farm.moreCows), today), undefined, {
    ...owner,
    ...application.slips,
  });
}
