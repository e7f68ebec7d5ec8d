import { expect, test } from "vitest";
import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { exportPortfolio, searchPortfolio } from "#server/deadlines";
import { addMember, makeOperation, makePerson } from "../support/people.ts";
import { testPortal } from "../support/portal.ts";

async function practice() {
  const portal = await testPortal({ today: "2026-10-01" });
  const consultant = makePerson(portal);
  const client = (name, county) => {
    const farm = makeOperation(portal, makePerson(portal), { name, county });
    addMember(portal, farm, consultant, "preparer");
    return farm;
  };
  addSamplePermit(portal, client("Wiśniewski's Sample Dairy", "Dane"), {
    number: "WI-9000001-02-0",
    expires: "2027-05-31",
  });
  client("Sample Hog Farm", "Grant");
  makeOperation(portal, makePerson(portal), { name: "Sample Dairy of a stranger", county: "Brown" });
  return (query) => searchPortfolio(portal, consultant, new URLSearchParams(query));
}

test("the portfolio is searched and filtered, and never reaches a stranger's farm", async () => {
  const find = await practice();
  const counties = (query) => find(query).farms.map(({ county }) => county);
  expect(find("")).toMatchObject({ total: 2, counties: ["Dane", "Grant"] });
  expect(counties("search= DAIRY wisniewskis")).toEqual(["Dane"]);
  expect(counties("search=9000001")).toEqual(["Dane"]);
  expect(counties("search=stranger")).toEqual([]);
  expect(counties("county=Grant")).toEqual(["Grant"]);
  expect(counties("show=soon")).toEqual(["Dane"]);
  expect(counties("show=no-permit")).toEqual(["Grant"]);
  expect(counties("show=signer")).toEqual([]);
  expect(counties("show=soon&county=Grant")).toEqual([]);
  expect(counties("show=constructor&county=Brown")).toEqual(["Dane", "Grant"]);
});

test("the export holds what the list shows", async () => {
  const find = await practice();
  const [headings, ...rows] = exportPortfolio(find("county=Dane").farms);
  expect(rows.map((row) => Object.fromEntries(headings.map((name, at) => [name, row[at]])))).toMatchObject([
    // 180 days before May 31, 2027 is December 2, 2026, which is 62 days after October 1.
    {
      operation: "Wiśniewski's Sample Dairy",
      permit_number: "WI-9000001-02-0",
      due: "2026-12-02",
      days_left: 62,
    },
  ]);
});
