import { describe, expect, test } from "vitest";
import { assessApplication, carryAnswers, reviewSections, sampleApplication, sampleEvidence } from "#forms";
import { withValues } from "#forms/engine";
import {
  printStandards,
  screenApplication,
  screenAsRelease1,
  standardsSummary,
  withSampleStandards,
} from "#forms/standards";
import { findingIn, TODAY, VARIANCE } from "./support.ts";

/** The sample, with changes by list and entry, such as `{ "structures/pit": { yearBuilt: "2002" } }`. */
function farm(changes = {}, options = {}) {
  const filled = sampleApplication(options);
  const answers = Object.entries(changes).reduce(
    (sofar, [place, values]) => {
      const [list, entryId] = place.split("/");
      return withValues(sofar, entryId && { list, entryId }, values);
    },
    withSampleStandards(filled.answers, TODAY),
  );
  return { ...filled, answers };
}

const storage = (...given) => screenApplication(farm(...given), TODAY).storage;
const asked = (filled, path) =>
  reviewSections(filled)
    .flatMap(({ groups }) => groups)
    .find((group) => group.path === `questions/${path}`)
    ?.rows.map(({ question }) => question) ?? [];

test("findings advise: an application with failures, or with no screening at all, is complete", () => {
  expect(standardsSummary(farm(), TODAY).failureCount).toBe(4);
  for (const filled of [farm(), sampleApplication()]) {
    expect(assessApplication(filled, sampleEvidence(filled), TODAY).complete).toBe(true);
  }
});

test("before anything is answered only the days of storage have an outcome, and without a herd nothing prints", () => {
  const outcomes = standardsSummary(sampleApplication(), TODAY).parts.map(({ outcome }) => outcome);
  expect(outcomes).toEqual([undefined, undefined, undefined, "ask-dnr"]);
  expect(printStandards({ ...sampleApplication(), answers: {} }, TODAY)).toEqual([]);
});

test("the package names the limits of NR 243.14 that a field meets, and never the whole section", () => {
  const printed = JSON.stringify(printStandards(farm(), TODAY));
  expect(printed).toContain("243.14 (soil test phosphorus)");
  expect(printed).not.toMatch(/Meets NR [^"]*243\.14[,.]/);
});

test("each variance request is a letter after the section", () => {
  const printed = printStandards(farm({ "variances/storage": VARIANCE }), TODAY);
  expect(printed.map(({ title }) => title)).toEqual([
    "Screening against state standards",
    "Variance request under NR 243.06",
  ]);
  expect(JSON.stringify(printed[1])).toContain(VARIANCE.reasons);
});

describe("days of storage reuse form 3400-25", () => {
  // 17.5% of each structure is reserved: 3,300,000 usable in the pit and 4,950,000 in the proposed lagoon.
  test("the current herd has only what stands, and the projected herd has all", () => {
    const { current, projected } = storage();
    expect([current.days, projected.days]).toEqual([133.83, 200.75]);
  });

  test("a herd under 1,000 AU is not yet bound, but a permit holder's is", () => {
    expect(storage().current.finding.outcome).toBe("not-applicable");
    expect(storage({}, { kind: "reissuance" }).current).toMatchObject({
      days: 80.3,
      finding: { outcome: "fails" },
    });
    expect(storage({ "sites/home": { "current.dairy-cows": "800" } }).current.finding.outcome).toBe("fails");
    expect(storage({ "sites/home": { "current.dairy-cows": "many" } }).current.finding.outcome).toBe("fails");
  });

  test("a structure that will be enlarged counts at today's size for today's herd", () => {
    const enlarged = { stage: "modified", capacityToday: "2500000" };
    expect(storage({ "structures/pit": enlarged })).toMatchObject({
      current: { days: 73 },
      projected: { days: 200.75 },
    });
  });

  test("a stacking pad holds no liquid, and a structure that may is not guessed at", () => {
    expect(storage({ "structures/lagoon": { holds: "solid" } }).projected.days).toBe(80.3);
    expect(storage({ "structures/lagoon": { holds: "" } }).projected.finding.outcome).toBe("needs-input");
  });

  test("only a permit holder can use the 150-day exception", () => {
    // 8,250,000 usable gallons of 18,250,000 a year last 165 days.
    const short = {
      shortForExpansion: "yes",
      keptFullStorage: "yes",
      expansionNoticeGiven: "yes",
      expansionNoticeOn: "2026-06-01",
      expansionPlanApproved: "yes",
      daysRegainedOn: "2028-06-01",
      shortStorageAllowed: "yes",
      "liquid.projected.manure": "12250000",
    };
    const findings = ["final", "reissuance"].map(
      (kind) => screenApplication({ ...farm({ farm: short }), kind }, TODAY).storage.projected,
    );
    expect(findings).toMatchObject([
      {
        days: 165,
        finding: { outcome: "fails", message: expect.stringContaining("already holds a permit") },
      },
      { days: 165, finding: { outcome: "meets", message: expect.stringContaining("NR 243.17(4)(a)") } },
    ]);
  });

  test("less liquid than the form states is flagged", () => {
    expect(storage().flags).toEqual([]);
    expect(storage({ farm: { liquidGallons: "15000001" } }).flags).toMatchObject([
      { code: "liquid-understated" },
    ]);
  });
});

describe("questions are asked only where they can apply", () => {
  test("the day of building only in 2002, and alterations only of older storage", () => {
    const about = (yearBuilt) =>
      asked(farm({ "structures/pit": { yearBuilt } }), "structure-condition/pit").filter((id) =>
        /builtOn|alterations|Threat/.test(id),
      );
    expect(["2001", "2002", "2010", "2011"].map(about)).toEqual([
      ["alterations", "imminentThreat"],
      ["builtOn", "alterations", "imminentThreat"],
      ["alterations"],
      [],
    ]);
  });

  test.each(["1990", "2002", "2010", "2011"])(
    "what is asked of storage from %s settles every finding",
    (yearBuilt) => {
      const filled = farm({
        "structures/pit": {
          yearBuilt,
          builtOn: "2002-06-01",
          imminentThreat: "no",
          holdsStorm: "no",
          soundAndTight: "no",
        },
      });
      expect(
        screenApplication(filled, TODAY).structures[0].findings.filter(
          ({ outcome }) => outcome === "needs-input",
        ),
      ).toEqual([]);
    },
  );

  test("nothing about running a structure that is not built", () => {
    expect(asked(farm(), "structure-condition/lagoon")).toEqual([
      "soundAndTight",
      "holdsStorm",
      "openToRain",
      "hasStormMarker",
    ]);
  });

  test("no projected liquid for a herd that stays, and no fields for a farm that does not spread", () => {
    expect(
      asked(farm({}, { kind: "reissuance" }), "yearly-liquid").filter((id) => id.includes("projected")),
    ).toEqual([]);
    expect(screenApplication(farm({ farm: { landApplies: "no" } }), TODAY)).toMatchObject({
      hasFields: false,
      fields: [],
    });
  });

  test("bedrock only in its counties, and wherever a site's county is not known", () => {
    const bedrock = (county, changes = {}) =>
      findingIn(
        screenApplication(
          farm({ "fields/field-1": { silurian_depth_ft: "" }, ...changes }, { county }),
          TODAY,
        ).fields[0],
        "silurian-bedrock",
      ).outcome;
    expect([
      bedrock("Kewaunee"),
      bedrock("Dane"),
      bedrock("Dane", { "sites/heifers": { county: "" } }),
    ]).toEqual(["needs-input", "not-applicable", "needs-input"]);
  });
});

test("a water that is checked needs its distance, and a blank list is not “none”", () => {
  const inWqma = (values) =>
    screenApplication(farm({ "sites/home": values }), TODAY).sites[0].determinations[0].answer;
  expect(
    [{ nearby: "none" }, { nearby: "" }, { nearby: "lake" }, { nearby: "lake", lakeFt: "1,000" }].map(inWqma),
  ).toEqual(["no", "unknown", "unknown", "yes"]);
});

describe("the crop year", () => {
  const pIndex = (filled, day, isDraft) =>
    findingIn(screenApplication(filled, day, isDraft).fields[0], "p-index");
  const blank = farm({ farm: { cropYear: "" } });

  test("keeps a draft's P index finding the same in the new year", () => {
    expect(pIndex(farm(), "2026-12-31", true).outcome).toBe("meets");
    expect(pIndex(farm(), "2027-01-02", true)).toEqual(pIndex(farm(), "2026-12-31", true));
  });

  test("is asked of a draft that has none, which stays complete", () => {
    for (const day of ["2026-12-31", "2027-01-02"])
      expect(pIndex(blank, day, true).missing).toEqual(["The crop year"]);
    expect(asked(blank, "crop-year")).toEqual(["cropYear"]);
    expect(assessApplication(blank, sampleEvidence(blank), TODAY).complete).toBe(true);
  });

  test("is asked again for the next permit term", () => {
    const carried = carryAnswers({ ...farm(), filedOn: TODAY, state: "issued" }, "reissuance");
    expect(carried.fields).toHaveLength(24);
    expect(carried.cropYear).toBeUndefined();
  });

  test("is the year of signing in a submission that has none", () => {
    expect(pIndex(blank, "2026-12-31", false)).toEqual(pIndex(farm(), "2027-06-01", true));
  });
});

test("a pit under a barn and a stacking pad are not asked for a storm marker", () => {
  for (const change of [{ type: "under-barn-pit" }, { holds: "solid" }]) {
    const filled = farm({ "structures/pit": { ...change, hasStormMarker: "no" } });
    expect(findingIn(screenApplication(filled, TODAY).structures[0], "cafo-storm-marker").outcome).toBe(
      "not-applicable",
    );
  }
});

test("a submission of release 1.0.0 is not held to questions that it could not ask", () => {
  const filled = farm({
    "fields/field-1": { soil_test_p: "" },
    "sites/home": { stacksInWqma: "" },
    "structures/pit": { openToRain: "" },
  });
  const outcomes = ({ fields, sites, structures }) =>
    [fields[0], sites[0], structures[0]].map(({ outcome }) => outcome);
  expect(outcomes(screenApplication(filled, TODAY))).toEqual(Array(3).fill("needs-input"));
  expect(outcomes(screenAsRelease1(filled, TODAY))).toEqual(Array(3).fill("meets"));
  expect(screenAsRelease1(filled, TODAY).fields[0].notScreened).toContain(
    "winter rules for solid manure are not",
  );
});
