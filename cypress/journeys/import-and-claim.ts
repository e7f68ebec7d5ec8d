import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addSamplePermits } from "#app/.server/demo/sample-permits.ts";
import { sendReminders } from "#server/deadlines";
import { HEADER, ROW } from "../../tests/permits/support.ts";
import { makePerson } from "../../tests/support/people.ts";
import { signInWithCode, signUp } from "../support/people.ts";
import {
  attach,
  backstage,
  become,
  click,
  download,
  fill,
  followMail,
  goTo,
  journey,
  see,
  seeValue,
} from "../support/steps.ts";

const [STAFF, HOLDER] = ["reviewer@example.com", "holder@example.com"];

export default journey(
  {
    name: "staff import permits, and a holder claims their farm from a reminder",
    today: "2026-11-25",
    screen: "desktop",
  },
  [
    backstage(async ({ server, folder }) => {
      makePerson(await server.portal(), { email: STAFF, name: "Sample Reviewer", staffRole: "reviewer" });
      addSamplePermits(await server.portal());
      const row = ROW.replace("9000001", "9100001");
      writeFileSync(
        join(folder, "bad.csv"),
        `${HEADER}\n${row.replace("Dane", "Dayne").replace("05-31", "02-30")}`,
      );
      writeFileSync(join(folder, "permits.csv"), `${HEADER}\n${row}`);
    }),
    goTo("/staff/permits"),
    signInWithCode(STAFF),
    click("Import permits"),
    attach("Permits file", ["{{folder}}/bad.csv"]),
    click("Check the file"),
    see("bad.csv has 2 problems"),
    see("is not a Wisconsin county"),
    attach("Permits file", ["{{folder}}/permits.csv"]),
    click("Check the file"),
    see("Nothing has changed yet"),
    click("Import 1 permit"),
    see("1 permit imported, 0 unchanged"),
    backstage(async ({ server }) => sendReminders(await server.portal())),
    click("See the permits"),
    see("61 permits on record"),
    fill("Name or permit number", "9100001"),
    click("Filter"),
    see("7 days left"),
    download("Export as CSV", "export"),
    backstage(({ values }) =>
      assert.match(
        readFileSync(values.export, "utf8"),
        /status\r\nWI-9100001-02-0,.*,2026-12-02,7,,Reapplication due\r\n$/,
      ),
    ),
    click("Sample Dairy"),
    see(HOLDER),

    become("holder"),
    followMail(HOLDER, "is due December 2, 2026"),
    signUp(HOLDER, "Sample Owner"),
    click("Claim this farm"),
    see("What to do next"),
    see("Wednesday, December 2, 2026"),
    click("Start the reissuance"),
    see("Reissuance application"),
    click("Dates"),
    seeValue("Date the permit expires", "2027-05-31"),
  ],
);
