import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { SCREENS } from "../../cypress/support/steps.ts";
import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { addDays } from "#lib/dates";
import { appendEntries, readLog } from "#server/log";
import { serve } from "../support/cafo.ts";
import { checkPage, watchForErrors } from "../support/page-checks.ts";
import { addMember, makeOperation, makePerson, signInBrowser } from "../support/people.ts";

const WEEK = [0, 1, 2, 3, 4, 5, 6].map((day) => addDays("2027-03-01", day));
const [MONDAY, SUNDAY] = [WEEK[0], WEEK[6]];
/** Just before the noon at which a test's portal starts its clock. */
const noonOn = (date) => `${date}T17:59:00.000Z`;

const press = (page, name) => page.getByRole("button", { name }).click();
const unfold = (within, text) => within.locator("summary", { hasText: text }).first().click();
const entriesOf = (portal, farm) =>
  readLog(portal.db, farm.id, { from: MONDAY, to: SUNDAY }, SUNDAY).entries.filter(
    ({ date }) => date >= MONDAY,
  );

function permittedFarm(portal) {
  const owner = makePerson(portal, { name: "Sample Owner" });
  const farm = makeOperation(portal, owner);
  const worker = addMember(portal, farm, makePerson(portal, { name: "Sample Worker" }), "worker");
  addSamplePermit(portal, farm, { number: "WI-9100001-01-0", expires: "2031-05-31" });
  return { owner, farm, worker, at: `${portal.settings.baseUrl}/operations/${farm.id}` };
}

test("a week logged with no signal outlasts the browser, the sign-in and the next person, and arrives once", async ({
  playwright,
  launchOptions,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "cafo-phone-"));
  const env = { DATA_DIR: join(folder, "portal") };
  let server = await serve({ env, today: MONDAY });
  let portal = await server.portal();
  const { owner, farm, worker, at } = permittedFarm(portal);
  const lagoon = { structureId: "north", name: "North lagoon", operatingLevel: 12, markLevel: 96 };
  const reading = { kind: "inspection", duty: "storage", structureId: "north" };
  appendEntries(portal, owner, farm.id, [
    { kind: "structure", date: "2027-02-01", ...lagoon },
    ...[57, 52, 49].map((level, week) => ({ ...reading, date: addDays("2027-02-10", 7 * week), level })),
  ]);

  let phone, page;
  const errors = [];
  async function reopenBrowser(date) {
    await phone?.close();
    phone = await playwright.chromium.launchPersistentContext(join(folder, "phone"), {
      ...launchOptions,
      viewport: SCREENS.phone,
    });
    await phone.clock.setFixedTime(noonOn(date));
    page = phone.pages()[0];
    errors.push(watchForErrors(page));
  }
  async function open(address) {
    await page.goto(address);
    await page.locator("html.scripted").waitFor();
  }

  try {
    await reopenBrowser(MONDAY);
    await signInBrowser(phone, portal, worker);
    await open(`${server.url}/home`);
    await page.getByRole("link", { name: "Today's inspections" }).click();
    await expect(page.getByText("This page now opens with no signal")).toBeVisible();
    await checkPage(page, "Today");
    await page.evaluate(() =>
      navigator.serviceWorker.getRegistration().then(async (it) => {
        while (!it.active) await new Promise((resolve) => setTimeout(resolve, 50));
      }),
    );

    // With the portal stopped, nothing can reach it: not even the service worker.
    await server.stop();
    for (const [day, date] of WEEK.entries()) {
      if (day === 3) await reopenBrowser(date);
      await phone.clock.setFixedTime(noonOn(date));
      await open(`${at}/today`);
      await expect(page.getByText(`March ${day + 1}, 2027`).first()).toBeVisible();
      await page.getByRole("button", { name: "I checked the water lines" }).dblclick();
      await expect(
        page.getByText(day === 0 ? "1 entry is waiting" : `${day + 1} entries are waiting`),
      ).toBeVisible();
    }
    await phone.clock.setFixedTime(`${SUNDAY}T17:59:30Z`);
    const north = page.locator(".log-check", { hasText: "North lagoon" });
    await north.getByLabel("Feet").fill("three");
    await press(page, "Save the weekly round");
    await expect(page.getByRole("link", { name: "Enter the feet in digits" })).toBeVisible();
    await north.getByLabel("Feet").fill("3");
    await north.getByLabel("Inches").fill("6");
    await unfold(north, "Add a problem or a photo");
    await north.getByLabel("Problem found").fill("Burrows in the east berm");
    const buffer = await sharp({ create: { width: 80, height: 60, channels: 3, background: "olive" } })
      .jpeg()
      .toBuffer();
    await north.getByLabel("Photo").setInputFiles({ name: "berm.jpg", mimeType: "image/jpeg", buffer });
    await page.getByText("I checked the storm water controls").click();
    await press(page, "Save the weekly round");
    await expect(page.getByText("8 entries are waiting")).toBeVisible();
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, "waiting.png"), fullPage: true });

    await reopenBrowser(SUNDAY);
    server = await serve({ env: { ...env, PORT: new URL(at).port }, today: SUNDAY });
    portal = await server.portal();
    await open(`${at}/today`);
    expect(page.url(), "the sign-in has lapsed").toContain("/sign-in?next=");

    await signInBrowser(phone, portal, owner);
    await open(`${at}/today`);
    await expect(page.getByText("This page now opens with no signal")).toBeVisible();
    await expect(page.getByRole("button", { name: "I checked the water lines" })).toBeVisible();
    await expect(page.locator("main")).not.toContainText(/waiting|Burrows/i);
    expect(await page.evaluate(() => caches.keys())).toEqual([`today ${owner.id}`]);
    await press(page, "Sign out");
    await expect(page.getByRole("link", { name: "Sign in" }).first()).toBeVisible();
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    expect(entriesOf(portal, farm)).toEqual([]);

    // The portal takes the round with its photo, but the answer is lost, so the phone sends it again.
    await phone.addInitScript(() => {
      const send = fetch;
      window.fetch = async (to, init) => {
        const response = await send(to, init);
        if (!init?.body?.has?.("storage.north.photo") || window.lost) return response;
        window.lost = true;
        setTimeout(() => dispatchEvent(new Event("online")), 100);
        throw new TypeError("The answer was lost.");
      };
    });
    await signInBrowser(phone, portal, worker);
    await open(`${at}/today`);
    await expect(page.getByRole("heading", { name: "Open problems" })).toBeVisible();
    await expect(page.locator("main")).not.toContainText("waiting");
    expect(await page.evaluate(() => window.lost)).toBe(true);

    const by = "Sample Worker";
    expect(entriesOf(portal, farm)).toMatchObject([
      ...WEEK.map((date) => ({ duty: "water-lines", date, madeAt: noonOn(date), by })),
      { duty: "diversions", date: SUNDAY, by },
      { structureId: "north", level: 42, faulty: true, photoId: expect.any(String) },
      { kind: "problem", about: "North lagoon", found: "Burrows in the east berm" },
    ]);
    expect(portal.db.$client.prepare("SELECT name FROM files").pluck().all()).toEqual(["berm.jpg"]);

    // The owner signs in on another tab, and then comes back to this one.
    await signInBrowser(phone, portal, owner);
    await page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    });
    await expect(page.getByText("Read or print the log")).toBeVisible();
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`today ${owner.id}`]);
    await open(`${at}/log`);
    // It rose 15 inches in 25 days, and has 30 to go: 50 days from March 7.
    await expect(page.getByText("reaches its maximum operating level on about April 26, 2027")).toBeVisible();
    await checkPage(page, "The log");
    await page.locator("li", { hasText: "3 ft 6 in" }).getByRole("link").click();
    await expect(page.getByRole("img", { name: "photo" })).toBeVisible();
    await unfold(page, "Correct it");
    await page.getByLabel("Inches").fill("9");
    await page.getByLabel("Reason for the change").fill("Misread the marker");
    await press(page, "Save the correction");
    await expect(page.getByText(/Misread the marker.*It had said.*3 ft 6 in/)).toBeVisible();
    await checkPage(page, "An entry");

    await open(`${at}/log/import`);
    await page
      .getByLabel("Or paste the rows")
      .fill("Date\tField\tAcres\tAmount\tDriver\n3/4/2027\tNorth 40\t38.5\t90\tAl");
    await press(page, "Check the file");
    await page.getByText("Solid manure or litter, in tons").click();
    await press(page, "Use these answers");
    await expect(page.getByText("1 row to add: 90 tons")).toBeVisible();
    await checkPage(page, "A hauler's spreadsheet");
    await press(page, "Add 1 row to the log");
    await expect(page.getByText("1 entry added")).toBeVisible();
    for (const path of ["log/structures", "permit/papers"]) {
      await open(`${at}/${path}`);
      await checkPage(page, path);
    }
    expect(errors.flat()).toEqual([]);
  } finally {
    await phone?.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: SCREENS.phone });

  test("a farm with no application lists a structure, logs a day and records a spill", async ({
    page,
    context,
  }) => {
    const server = await serve({ today: MONDAY });
    try {
      const portal = await server.portal();
      const { owner, farm, at } = permittedFarm(portal);
      await signInBrowser(context, portal, owner);
      await page.goto(`${at}/today`);
      await page.getByRole("link", { name: "List its storage structures" }).click();
      await page.getByLabel("Name").fill("Tank 1");
      await press(page, "Save the structure");
      await page.getByRole("link", { name: "Today's inspections" }).click();
      await expect(page.getByText("Tank 1: level below the margin of safety")).toBeVisible();
      await press(page, "I checked the water lines");
      await expect(page.getByText("Saved in the log")).toBeVisible();
      await page.reload();

      const spill = page.locator("details", { hasText: "spill hotline" });
      await unfold(spill, "Overflow or spill");
      await expect(spill.locator("> summary + *")).toContainText("1-800-943-0003");
      await spill.getByLabel("Where it happened").fill("Tank 1");
      await spill.getByLabel("Time it began").fill("06:15");
      await press(spill, "Save it in the log");
      await expect(spill.getByLabel("Where it happened")).toHaveValue("Tank 1");
      await spill.getByLabel("Gallons that escaped").fill("1,500 gal");
      await press(spill, "Save it in the log");
      await expect(page.getByText("Saved in the log")).toBeVisible();
      expect(entriesOf(portal, farm)).toMatchObject([
        { kind: "structure", name: "Tank 1" },
        { duty: "water-lines" },
        { kind: "overflow", place: "Tank 1", time: "06:15", gallons: 1500 },
      ]);
    } finally {
      await server.stop();
    }
  });
});
