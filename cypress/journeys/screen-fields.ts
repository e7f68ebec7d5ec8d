import { strict as assert } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sampleFields } from "#forms/standards";
import { fieldRows } from "#lib/standards";
import { writeXlsx } from "#lib/tables";
import { startFarm, TODAY } from "../../tests/standards/support.ts";
import { makePerson } from "../../tests/support/people.ts";
import { pagesOf, SAVE } from "../support/applications.ts";
import { signIn } from "../support/people.ts";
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
  select,
} from "../support/steps.ts";

async function setScene({ server, folder, values }) {
  const portal = await server.portal();
  const owner = makePerson(portal, { email: "owner@example.com" });
  const { application } = startFarm(portal, { owner, kind: "final", more: { fields: [], cropYear: "" } });
  const [header, ...rows] = fieldRows(sampleFields(200, TODAY));
  values.application = `/applications/${application.id}`;
  values.fields = join(folder, "fields.xlsx");
  writeFileSync(
    values.fields,
    await writeXlsx([header.map((name) => (name === "soil_loss" ? "RUSLE2" : name)), ...rows]),
  );
}

export default journey(
  {
    name: "a Kewaunee County farm imports 200 fields, fixes a failure and finds the screening in its package",
    today: TODAY,
  },
  [
    backstage(setScene),
    goTo("{{application}}"),
    signIn("owner@example.com"),
    click("Fields"),
    click("Import a spreadsheet"),
    attach("Fields file", ["{{fields}}"]),
    click("Continue"),
    see("“RUSLE2: "),
    select("RUSLE2", "soil_loss"),
    click("Update the preview"),
    see("200 fields: 3 fail, 1 is for DNR to judge, 1 needs input, 195 meet what was screened."),
    click("Import 200 fields"),
    see("Imported 200 fields"),
    see("Which crop year is your nutrient management plan for?"),
    click("Give the crop year"),
    fill("Crop year of your nutrient management plan", "2026"),
    click("Save and come back later"),
    click("Fields"),
    see("The phosphorus index is judged for crop year 2026."),
    see("Fails 3"),
    see("Cut soil loss by 1.6 tons/ac"),

    click("Church 3"),
    see("Soil loss is 4.6 tons/ac a year, above T of 3."),
    click("Change: Name and soil loss"),
    fill("Soil loss (tons", "about 3"),
    SAVE,
    see('Soil loss: "about 3" is not a number.'),
    fill("Soil loss (tons", "2.8"),
    click("Save and come back later"),
    see("This field meets every standard that was screened."),

    click("Fields"),
    see("Fails 2"),
    fill("Find a field", "ridge 4"),
    click("Apply"),
    click("Ridge 4"),
    see("What the Silurian bedrock rules allow here"),
    see("Apply liquid at up to 27,000 gal/ac a week"),
    click("Change: Rate and placement over the bedrock"),
    fill("Depth the manure is placed at", "9"),
    SAVE,
    see("Wells, sinkholes and depressions"),
    SAVE,
    see("The manure goes 9 in down, more than 8 in."),

    click("Change: Soil test, wells and groundwater"),
    fill("Distance to a private or non-community well", "100"),
    click("Save and come back later"),
    see("is 100 ft away, within 100 ft. This limit is unconfirmed"),

    click("Fields"),
    click("Add a field"),
    fill("Name of the field", "Rented 40"),
    click("Continue"),
    SAVE,
    fill("P index for 2026", "12.5"),
    click("Save and come back later"),
    see("The P index is 12.5 in 2026, above 12."),
    click("Remove this field"),
    click("Remove Rented 40 and its answers"),
    see("All 200"),

    goTo("{{application}}/standards"),
    see("200.75 days"),
    click("Change the answers: Home farm"),
    check("A navigable river or stream"),
    fill("Distance to the nearest river or stream", "300"),
    SAVE,
    check("No", "clean runoff led around"),
    click("Save and come back later"),
    click("Screening against state standards"),
    see("Clean runoff is not diverted."),
    see("2 sites: 1 fail"),

    goTo("{{application}}/package"),
    click("Assemble the package"),
    download("Download the PDF", "package"),
    backstage(({ values }) => {
      const pages = pagesOf(values.package);
      const section = pages
        .slice(pages.findLastIndex((page) => page.includes("Chs. NR 151 and NR 243, as of December 1, 2026")))
        .join(" ");
      assert.match(section, /200 fields: 3 fail/);
      assert.match(section, /Quarry 8 Fails There is 1.5 ft of soil over the bedrock/);
      assert.match(section, /Church 3 Meets/);
      assert.match(section, /Quarry 200 Meets/);
    }),
  ],
);
