import { expect, test, type Locator, type Page } from "@playwright/test";
import sharp from "sharp";
import { driveApplication, signSample } from "#app/.server/demo/sample-states.ts";
import { readApplication } from "#db/applications";
import { readAnswers, siteMaps, withValues } from "#forms";
import { centerOf, dimensionsOf, measure, planeAt } from "#lib/geometry";
import { editApplication } from "#server/applications";
import { saveMap } from "#server/applications/maps";
import { startMapStandIn } from "#server/demo";
import { answerRequests, requestsToAnswer } from "#server/filings";
import { pagesOf } from "../../cypress/support/applications.ts";
import { setStage } from "../../cypress/support/stage.ts";
import { SCREENS } from "../../cypress/support/steps.ts";
import { AGENCY, makeDraft, makeFarm } from "../filings/support.ts";
import { FARM, geoJsonOf, rectangle } from "../maps/support.ts";
import { checkPage, watchForErrors } from "../support/page-checks.ts";
import { signInBrowser } from "../support/people.ts";

let stage, portal, farm, id, errors;

const BARN = { id: "barn", name: "Freestall barn", type: "housing", stage: "existing" };
const PIN = { latitude: String(FARM[1]), longitude: String(FARM[0]) };

/** A final application with one site and one barn, which is not drawn yet. */
async function start(page: Page, { env = {}, site = {}, kind = "final" } = {}) {
  stage = await setStage({ env, today: "2027-03-01" });
  portal = await stage.server.portal();
  farm = makeFarm(portal);
  const change = ({ sites: [home], ...answers }) => ({
    ...answers,
    sites: [{ ...home, latitude: "", longitude: "", ...site }],
    structures: [],
    "structures.none": "yes",
    facilities: [BARN],
    lots: [],
    "lots.none": "yes",
  });
  id = makeDraft(portal, farm.preparer, farm.operation, { kind, change });
  errors = watchForErrors(page);
  await signInBrowser(page.context(), portal, farm.preparer);
}

test.afterEach(async () => {
  await stage.tearDown();
  expect(errors).toEqual([]);
});

const go = (page: Page, path = "") => page.goto(`${stage.server.url}/applications/${id}${path}`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const mapOf = (page: Page) => page.getByRole("application");
const site = () => siteMaps(readAnswers(readApplication(portal.db, id)))[0];
const shapeOf = (name: string) => site().features.find((feature) => feature.name === name)?.shape;
const saved = (page: Page) => expect(page.locator(".autosave__status")).toHaveText("Saved");

/** A place on the map, in pixels right of and below its center. */
async function spot(page: Page, right: number, down: number): Promise<[number, number]> {
  await mapOf(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await mapOf(page).boundingBox();
  return [x + width / 2 + right, y + height / 2 + down];
}

async function tapAt(page: Page, ...places: [number, number][]) {
  for (const place of places) await page.touchscreen.tap(...(await spot(page, ...place)));
}

/** Accepts the sheets and assembles the package, pressing each control as told. @returns the package's text. */
async function packageText(page: Page, press: (control: Locator) => Promise<void>): Promise<string> {
  await press(page.getByRole("link", { name: "See the drawings made from this map" }));
  // Sooner than this, a tap in the same place is the second half of a double tap, which forms ignore.
  await page.waitForTimeout(1000);
  await press(button(page, "Accept the checked documents"));
  await page.waitForURL(/documents/);
  await go(page, "/package");
  await press(button(page, "Assemble the package"));
  const link = page.getByRole("link", { name: /Download the PDF/ });
  await link.waitFor({ timeout: 120_000 });
  const [download] = await Promise.all([page.waitForEvent("download"), press(link)]);
  return pagesOf(await download.path()).join(" ");
}

test.describe("on a phone", () => {
  test.use({ viewport: SCREENS.phone, hasTouch: true });

  test("a farm is found by its address and drawn by touch", async ({ page }) => {
    const standIn = await startMapStandIn();
    await start(page, { env: standIn.env });
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await go(page);
    await page.waitForSelector(".scripted");
    expect(requests.filter((url) => url.includes("show-map"))).toEqual([]);
    await page.getByRole("link", { name: "Map of the farm" }).tap();

    await expect(button(page, "Zoom in")).toBeVisible();
    await checkPage(page, "map: find the farm");
    await page.getByLabel("Address of the site").fill("100 Sample Rd, Casco");
    await button(page, "Find the address").tap();
    await expect(page.getByText("The map shows the road at 100 SAMPLE RD")).toBeVisible();
    await tapAt(page, [0, 0]);
    await expect(page.getByText("The pin suggests (sample data)")).toBeVisible();
    await button(page, "Use these answers").tap();

    await button(page, "Place Freestall barn").tap();
    await tapAt(page, [-120, -90], [-20, -90], [-60, -60]);
    await button(page, "Done").tap();
    await page.getByLabel("What is it?").selectOption("Earthen lagoon or pond");
    await page.getByText("Proposed", { exact: true }).tap();
    await button(page, "Draw it").tap();
    await page.getByLabel("Length in feet").fill("300 ft");
    await page.getByLabel("Width in feet").fill("wide");
    await button(page, "Put it at the cross").tap();
    await expect(page.getByText("Enter the width in feet")).toBeVisible();
    await page.getByLabel("Width in feet").fill("150");
    await button(page, "Put it at the cross").tap();
    await page.getByLabel("Name", { exact: true }).fill("North pond");
    await checkPage(page, "map: a pond");
    await button(page, "Done").tap();

    await button(page, "Place Production area").tap();
    await tapAt(page, [-150, -130], [110, 100], [110, -130], [-150, 60]);
    await button(page, "Finish").tap();
    await expect(page.getByText("That outline crosses itself")).toBeVisible();
    for (let count = 0; count < 3; count++) await button(page, "Back").tap();
    await tapAt(page, [110, -130], [110, 100], [-150, 100], [-150, -130]);
    await button(page, "Done").tap();
    await saved(page);
    await checkPage(page, "map: drawn by touch");

    // A new pin is shown at 1.5 ft to a pixel.
    expect(dimensionsOf(shapeOf("Freestall barn"))).toMatchObject({
      length: expect.closeTo(150, -1),
      width: expect.closeTo(45, -1),
    });
    expect(dimensionsOf(shapeOf("North pond"))).toEqual({
      form: "rectangle",
      length: 300,
      width: 150,
      bearing: 90,
    });
    expect(measure(site().productionArea).squareFeet / (390 * 345)).toBeCloseTo(1, 1);
    expect(site().pin).toEqual(FARM.map((degrees) => expect.closeTo(degrees, 4)));
    expect(readApplication(portal.db, id).answers).toMatchObject({
      sites: [{ municipality: "Town of Sample", quarterQuarter: "SW" }],
      structures: [{ name: "North pond", stage: "proposed" }],
    });
    expect(requests.filter((url) => !url.startsWith(stage.server.url))).toEqual([]);

    // The pond's remaining questions are not the map's to ask.
    const pond = { holds: "liquid", depth: "12", belowGrade: "yes", constructionStart: "2028-04-01" };
    const entryId = site().features[0].id;
    editApplication(portal, farm.preparer, id, ({ answers }) => ({
      answers: withValues(answers, { list: "structures", entryId }, pond),
    }));
    const text = await packageText(page, (control) => control.tap());
    for (const words of ["Site drawing", "Manure storage and treatment", "Scale: 1 inch =", "not a survey"])
      expect(text).toContain(words);
    expect(text).toMatch(/North pond.{0,200}300 ft by 150 ft/);

    standIn.stop();
    await go(page, "/map");
    await button(page, "Zoom in").tap();
    await button(page, "Zoom in").tap();
    await expect(page.getByText("The aerial imagery is slow or not answering")).toBeVisible();
  });
});

test.describe("at a desk", () => {
  test.use({
    viewport: SCREENS.desktop,
    geolocation: { longitude: FARM[0], latitude: FARM[1] },
    permissions: ["geolocation"],
  });

  test("a farm is drawn on the grid by keys alone, through a lost signal", async ({ page }) => {
    await start(page);
    await go(page, "/map");
    await expect(page.getByText("Each square is 100 ft")).toBeVisible();
    const keys = async (...all: string[]) => {
      for (const key of all) await page.keyboard.press(key);
    };
    const choose = (name: string) => press(button(page, name));
    async function press(target: Locator) {
      await target.waitFor();
      for (
        let tabs = 0;
        tabs < 150 && !(await target.evaluate((element) => element === document.activeElement));
        tabs++
      )
        await keys("Tab");
      await expect(target).toBeFocused();
      await keys("Enter");
    }

    await choose("Place Freestall barn");
    await keys("Enter", "Shift+ArrowRight", "Shift+ArrowRight", "ArrowRight");
    await expect(page.getByText("The cross is 210 ft east of the last mark.")).toBeVisible();
    await keys("Enter", "Shift+ArrowUp", "Enter", "Escape");
    await saved(page);
    expect(dimensionsOf(shapeOf("Freestall barn"))).toMatchObject({ length: 210, width: 100 });

    await page.context().setOffline(true);
    await choose("Draw it");
    await keys("Shift+ArrowUp", "Enter", "Shift+ArrowLeft", "Enter", "ArrowUp", "ArrowUp", "Enter", "Escape");
    await expect(page.getByText("Your latest change is not saved")).toBeVisible();
    await page.context().setOffline(false);
    await saved(page);
    expect(dimensionsOf(shapeOf("Animal housing"))).toMatchObject({ length: 100, width: 20 });
    await keys("Control+z");
    await expect.poll(() => site().features.length).toBe(1);

    await choose("Find the farm");
    await choose("I am there now: use my position");
    await expect.poll(() => site().pin).toEqual(FARM);
    await page.reload();
    await expect(page.getByText("210 ft by 100 ft")).toBeVisible();
    await expect(button(page, "Zoom in")).toBeVisible();
    await checkPage(page, "map: drawn by keys");

    // The link is followed before the last shape has been saved.
    await choose("Place Production area");
    const square = ["Right", "Up", "Left"].flatMap((way) => [`Shift+Arrow${way}`, "Enter"]);
    await keys("-", "Enter", ...square, "Enter");
    expect(await packageText(page, press)).toMatch(/Freestall barn.{0,200}210 ft by 100 ft.*Scale: 1 inch =/);
  });

  test("a barn is traced by mouse on the user's own photo, and then dragged and lined up with the pin", async ({
    page,
  }) => {
    await start(page, { site: PIN });
    await go(page, "/map");
    const clickAt = async (...places: [number, number][]) => {
      for (const place of places) await page.mouse.click(...(await spot(page, ...place)));
    };
    const roof =
      '<svg xmlns="http://www.w3.org/2000/svg" width="680" height="400"><rect width="680" height="400" fill="#8a6"/><rect x="140" y="150" width="400" height="100" fill="#ddd"/></svg>';
    await page.getByText("Trace on your own aerial photo").click();
    await page.getByLabel("Add an aerial photo").setInputFiles({
      name: "drone.png",
      mimeType: "image/png",
      buffer: await sharp(Buffer.from(roof)).png().toBuffer(),
    });
    await button(page, "Trace on drone.png").click();
    // The photo is laid at half its size, so its roof is 200 by 50 pixels.
    await clickAt([-100, -25], [100, -25]);
    await page.getByLabel("Feet between the two points").fill("400");
    await button(page, "Set the scale").click();
    await button(page, "Place Freestall barn").click();
    await clickAt([-100, -25], [100, -25], [0, 25]);
    await saved(page);
    expect(dimensionsOf(shapeOf("Freestall barn"))).toMatchObject({
      length: expect.closeTo(400, -1),
      width: expect.closeTo(100, -1),
    });
    expect(measure(site().backdrop.across).feet).toBeCloseTo(680, -1);

    async function drag(from: [number, number], to: [number, number]) {
      await page.mouse.move(...(await spot(page, ...from)));
      await page.mouse.down();
      await page.mouse.move(...(await spot(page, ...to)), { steps: 4 });
      await page.mouse.up();
    }
    const near = (...feet: number[]) => feet.map((each) => expect.closeTo(each, -1));
    const feetFromPin = (shape) => planeAt(FARM).toFeet(centerOf([shape]));
    const barn = () => {
      const { length, width } = dimensionsOf(shapeOf("Freestall barn")) ?? {};
      return [length, width, ...feetFromPin(shapeOf("Freestall barn"))];
    };
    // A pixel is now 2 ft. First a corner, then a tap on one side and a drag of another, then all of it.
    await drag([100, 25], [100, 75]);
    await expect.poll(barn).toEqual(near(400, 200, 0, -50));
    await clickAt([40, 75]);
    await drag([100, 40], [150, 60]);
    await expect.poll(barn).toEqual(near(500, 200, 50, -50));
    await drag([0, 40], [-60, 10]);
    await expect.poll(barn).toEqual(near(500, 200, -70, 10));
    await checkPage(page, "map: traced on a photo");

    await button(page, "Done").click();
    await page.getByText("Trace on your own aerial photo").click();
    await button(page, "Line the photo and the shapes up with the pin").click();
    await clickAt([50, 0]);
    await expect.poll(barn).toEqual(near(500, 200, -170, 10));
    await page.getByText("Trace on your own aerial photo").click();
    await button(page, "Line only the photo up with the pin").click();
    await clickAt([0, 30]);
    await expect.poll(() => feetFromPin(site().backdrop.across)).toEqual(near(-100, 60));
    expect(barn()).toEqual(near(500, 200, -170, 10));
  });

  test("what was drawn without a signal comes back when the browser is opened again", async ({
    page,
    browser,
  }) => {
    await start(page, { site: PIN });
    await go(page, "/map");
    await expect(button(page, "Zoom in")).toBeVisible();
    await page.context().setOffline(true);
    for (const name of ["Freestall barn", "Production area"]) {
      await button(page, `Place ${name}`).click();
      await page.getByLabel("Draw it as").selectOption("A rectangle");
      await page.getByLabel("Length in feet").fill("300");
      await page.getByLabel("Width in feet").fill("80");
      await button(page, "Put it at the cross").click();
      await button(page, "Done").click();
    }
    await expect(page.getByText("Your latest change is not saved")).toBeVisible();
    const theirs = rectangle(900, 600);
    saveMap(portal, farm.preparer, id, "home", { typed: { "sites/home/geometry": theirs } });
    expect(shapeOf("Freestall barn")).toBeUndefined();

    // Closing the page would let its last request slip past the pretended loss of signal.
    const again = await browser.newPage({ storageState: await page.context().storageState() });
    await go(again, "/map");
    await expect(again.getByText(/Here is what you drew.*That change stands/)).toBeVisible();
    await saved(again);
    expect(dimensionsOf(shapeOf("Freestall barn"))).toMatchObject({ length: 300, width: 80 });
    expect(dimensionsOf(site().productionArea)).toMatchObject({ length: 900, width: 600 });
    expect(await again.evaluate(() => Object.keys(localStorage))).toEqual([]);
    await again.close();
  });

  test("the reviewer sees the signed map, with what changed", async ({ page }) => {
    await start(page, { env: AGENCY, site: PIN, kind: "preliminary" });
    const draw = (typed) => saveMap(portal, farm.preparer, id, "home", { typed });
    draw({ "facilities/barn/geometry": rectangle(300, 90), "sites/home/geometry": rectangle(900, 600) });
    await driveApplication(portal, id, "changes-requested", farm);
    draw({ "facilities/barn/geometry": rectangle(420, 110), "sites/home/geometry": "" });
    const responses = requestsToAnswer(portal, id).map((request) => ({
      requestId: request.id,
      response: "Done.",
    }));
    answerRequests(portal, farm.preparer, id, responses);
    signSample(portal, farm.signer, id);

    await signInBrowser(page.context(), portal, farm.reviewer);
    await page.goto(`${stage.server.url}/staff/review/${id}`);
    await page.getByRole("link", { name: "The map" }).click();
    await expect(page.getByRole("listitem").filter({ hasText: "Freestall barn" })).toContainText(
      /Redrawn.*Before: 300 ft by 90 ft.*420 ft by 110 ft/,
    );
    await expect(page.getByRole("heading", { name: "Taken off the map" })).toBeVisible();
    await expect(button(page, "Zoom in")).toBeVisible();
    await expect(button(page, "Draw it")).toHaveCount(0);
    await checkPage(page, "map: for the reviewer");
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a map file is imported, and its shapes are listed", async ({ page }) => {
    await start(page, { site: PIN });
    await go(page, "/map");
    await page.getByRole("link", { name: "Import shapes from a map file" }).click();
    const buffer = Buffer.from(geoJsonOf(["House well", FARM]));
    await page
      .getByLabel("Map file")
      .setInputFiles({ name: "wells.geojson", mimeType: "application/geo+json", buffer });
    await button(page, "Continue").click();
    await button(page, "Put them on the map").click();
    await expect(page.getByRole("listitem").filter({ hasText: "House well" })).toContainText(
      "Water supply well",
    );
  });
});
