import { expect, test as plainTest } from "@playwright/test";
import { readApplication } from "#db/applications";
import {
  answerContacts,
  answerHerd,
  answerSite,
  haveNone,
  SAVE,
} from "../../cypress/support/applications.ts";
import { signIn } from "../../cypress/support/people.ts";
import { setStage } from "../../cypress/support/stage.ts";
import {
  attach,
  check,
  click,
  download,
  fill,
  goTo,
  notSee,
  SCREENS,
  see,
  seeValue,
  select,
} from "../../cypress/support/steps.ts";
import { startDraft, TODAY } from "../forms/support.ts";
import { checkPage } from "../support/page-checks.ts";
import { addMember, makePerson, signInBrowser } from "../support/people.ts";
import { playSteps } from "../support/play-steps.ts";

const test = plainTest.extend({
  scene: async ({ page, context, javaScriptEnabled }, use) => {
    const stage = await setStage({ today: TODAY });
    try {
      const portal = await stage.server.portal();
      const draft = startDraft(portal);
      await signInBrowser(context, portal, draft.owner);
      await page.setViewportSize(SCREENS.phone);
      await use({
        ...draft,
        portal,
        answers: () => readApplication(portal.db, draft.id).answers,
        play: (steps, on = page) => playSteps(on, stage, steps, { script: javaScriptEnabled }),
      });
    } finally {
      await stage.tearDown();
    }
  },
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`the forms ${javaScriptEnabled ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled });

    test("keep the typing through a lapsed sign-in", async ({ context, scene }) => {
      await scene.play([goTo(`${scene.base}/questions/manure`)]);
      await context.clearCookies();
      await scene.play([
        fill("Other uses of the manure", "An hour of typing.\nTwo lines of it."),
        javaScriptEnabled ? [see("You have been signed out"), click("Sign in again")] : SAVE,
        signIn(scene.owner.email),
        see("Here is what you typed before you were signed out"),
        seeValue("Other uses of the manure", "An hour of typing.\nTwo lines of it."),
      ]);
      expect(scene.answers().otherUses).toBeUndefined();
      await scene.play([SAVE]);
      expect(scene.answers().otherUses).toBe("An hour of typing.\nTwo lines of it.");
    });

    test("lead from a hidden cell's problem to its own page", async ({ page, scene }) => {
      await scene.play([goTo(`${scene.base}/lists/land`)]);
      await page.setViewportSize(SCREENS.desktop);
      await scene.play([fill("Acres, Sample Owner", "lots"), SAVE, see("There is a problem")]);
      await page.setViewportSize(SCREENS.phone);
      await page.locator(".error-summary a").click();
      await expect(page).toHaveURL(/questions\/landowner\/own#acres$/);
    });

    test("show the second of two people the conflict, and lose neither's work", async ({
      browser,
      page,
      scene,
    }) => {
      const theirs = await browser.newContext({ javaScriptEnabled });
      await signInBrowser(theirs, scene.portal, scene.consultant);
      const open = goTo(`${scene.base}/questions/owner`);
      await scene.play([open]);
      await scene.play(
        [open, fill("City", "Casco"), fill("ZIP code", "54205"), SAVE],
        await theirs.newPage(),
      );
      await theirs.close();

      await scene.play([
        fill("Phone number", "920-555-0199"),
        fill("City", "Algoma"),
        javaScriptEnabled ? click("Show both answers") : SAVE,
        see("Saved: Casco Yours: Algoma"),
        seeValue("City", "Algoma"),
        seeValue("ZIP code", "54205"),
      ]);
      if (javaScriptEnabled) await checkPage(page, "A conflict");
      expect(scene.answers()).toMatchObject({ city: "Casco", zip: "54205", phone: "920-555-0199" });
      await scene.play([SAVE]);
      expect(scene.answers()).toMatchObject({ city: "Algoma", zip: "54205" });
    });

    test("take pasted rows into a table that is edited in place", async ({ page, scene }) => {
      await page.setViewportSize(SCREENS.desktop);
      await scene.play([
        goTo(`${scene.base}/lists/land`),
        click("Paste rows from a spreadsheet"),
        fill(
          "Or paste rows",
          "Landowner\tAcres\tHeld\tPhone\nSample Farms LLC\t1,240\tswap\t555-0100\nTotal\t1,240",
        ),
        click("Read the rows"),
        see("Column D is not used"),
        check("Under a spreading agreement", 'What does "swap" mean'),
        click("Read the rows again"),
        click("Use 1 row"),
        SAVE,
        see("Sample Farms LLC: Answer “Do you have the agreement in writing?”"),
        select("Agreement in writing, Sample Farms LLC", "Yes"),
        fill("Acres, Sample Owner", "1,000"),
        fill("Landowner, new row", "Sample Aunt"),
        fill("Acres, new row", "80"),
        select("How it is held, new row", "Owned"),
        SAVE,
        see("Maps, drawings and plans"),
      ]);
      expect(scene.answers().land).toMatchObject([
        { id: "own", acres: "1,000" },
        { id: "rented", acres: "640" },
        { owner: "Sample Farms LLC", acres: "1240", tenure: "agreement", inWriting: "yes" },
        { owner: "Sample Aunt", acres: "80", tenure: "owned" },
      ]);
    });

    test("take a herd through the import page", async ({ scene }) => {
      await scene.play([
        goTo(`${scene.base}/questions/current-herd/heifers`),
        click("Import a herd file"),
        fill("Or paste rows", "animal_type,head\nheifers-800-1200,120\nbulls,2"),
        click("Read the herd"),
        click("Use "),
        see("Nothing is saved yet"),
        click("Use these counts"),
        see("Animals: Heifer site"),
        seeValue("Heifers, 800 to 1,200 lb", "120"),
        seeValue("Heifers, 400 to 800 lb", ""),
        seeValue("Bulls", "2"),
      ]);
    });
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a preliminary application is filled in from start to end", async ({ scene }) => {
    await scene.play([
      goTo("/start"),
      notSee("Did buying another operation"),
      check("No", "hold a WPDES permit"),
      check("No", "buying another operation"),
      check("No", "filed a preliminary"),
      click("Continue"),
      check("A farm that is not listed"),
      fill("Farm name", "Second Dairy (sample)"),
      select("County of the main site", "Dane"),
      click("Start the application"),
      answerContacts(),
      fill("first reaches 1,000", "6/1/2028"),
      SAVE,
      answerSite("14"),
      SAVE,
      ["today", "projected"].map((period) => click("Swine", `Animals ${period}`)),
      answerHerd("today", { "Pigs, 55 lb to market": "2,000.5" }),
      answerHerd("projected", { "Pigs, 55 lb to market": "2500" }),
      SAVE,
      see("Pigs, 55 lb to market: Enter a whole number"),
      seeValue("Pigs, 55 lb to market", "2,000.5"),
      answerHerd("today", { "Pigs, 55 lb to market": "2,000" }),
      SAVE,
      ["Manure storage", "Barns, feed storage", "Outside lots"].map(haveNone),
      SAVE,
      // 2,500 × 0.4.
      seeValue("end of the first permit year", "1000"),
      fill("Gallons of liquid manure", "0"),
      fill("Tons of solid manure", "900"),
      check("No", "spread on land"),
      fill("Other uses", "All of it is sold."),
      SAVE,
      click("Task list"),
      see("June 1, 2027"),
      click("Check your answers"),
      see("Every question on the forms is answered"),
      see("Not filed yet"),
    ]);
  });
});

test("the forms save as they are typed, wait out a lost signal, and keep a page that cannot be sent", async ({
  page,
  context,
  scene,
}) => {
  await scene.play([goTo(`${scene.base}/questions/owner`), fill("City", "Casco"), see("Saved")]);
  expect(scene.answers().city).toBe("Casco");

  await context.setOffline(true);
  await scene.play([fill("City", "Algoma"), see("Your latest typing is not saved")]);
  await page.getByRole("link", { name: "Task list" }).click();
  await scene.play([see("Leave this page and lose it")]);
  await context.setOffline(false);
  await expect.poll(() => scene.answers().city).toBe("Algoma");
  await scene.play([notSee("is not saved")]);

  await context.setOffline(true);
  await scene.play([fill("City", "Luxemburg")]);
  await page.getByRole("button", { name: "Save and continue" }).click();
  await scene.play([see("Your typing is still here"), seeValue("City", "Luxemburg")]);
  await context.setOffline(false);
  await scene.play([SAVE, see("Maps, drawings and plans")]);
  expect(scene.answers().city).toBe("Luxemburg");
});

test("a table saves as it is typed, and several cells pasted into one are read as rows", async ({
  page,
  scene,
}) => {
  await page.setViewportSize(SCREENS.desktop);
  await scene.play([goTo(`${scene.base}/lists/land`), fill("Acres, Sample Owner", "900"), see("Saved")]);
  expect(scene.answers().land[0].acres).toBe("900");

  await page.getByLabel("Landowner, new row").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Sample Aunt\t80\tOwned\n");
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await scene.play([
    check("the first row is not headings"),
    click("Read the rows again"),
    click("Use 1 row"),
  ]);
  expect(scene.answers().land[2]).toMatchObject({ owner: "Sample Aunt", acres: "80", tenure: "owned" });
});

test("a table shows only the cells that its row calls for, and fields have one too", async ({
  page,
  scene,
}) => {
  await page.setViewportSize(SCREENS.desktop);
  await scene.play([goTo(`${scene.base}/lists/sites`), goTo(`${scene.base}/lists/structures`)]);
  await expect(page.getByLabel("Year built, Concrete pit")).toBeVisible();
  await expect(page.getByLabel("Year built, North lagoon")).toBeHidden();
  await scene.play([
    select("Existing or proposed, North lagoon", "Existing"),
    fill("Year built, North lagoon", "2026"),
    SAVE,
    see("North lagoon: Answer “Has DNR reviewed and approved it as it stands?”"),

    goTo(`${scene.base}/fields`),
    click("Edit in a table"),
    fill("Name, new row 1", "Church 3"),
    fill("Soil loss (tons/ac), new row 1", "about 3"),
    SAVE,
    see('Church 3: Soil loss: "about 3" is not a number.'),
    fill("Soil loss (tons/ac), Church 3", "2.8"),
    click("Save and add a row"),
    click("Open: Church 3"),
    see("2.8 tons/ac"),
  ]);
  expect(scene.answers().fields).toMatchObject([{ field: "Church 3", soil_loss: "2.8" }]);
});

test("the forms do not take their own autosave for someone else's change", async ({ scene }) => {
  await scene.play([
    goTo(`${scene.base}/questions/owner`),
    fill("City", "Cas"),
    see("Saved"),
    fill("City", "Casco"),
    SAVE,
    see("Maps, drawings and plans"),
  ]);
  expect(scene.answers().city).toBe("Casco");
});

test("the forms are read, but not changed, by a viewer", async ({ page, context, scene }) => {
  await signInBrowser(
    context,
    scene.portal,
    addMember(scene.portal, scene.operation, makePerson(scene.portal), "viewer"),
  );
  for (const path of ["", "/lists/structures", "/questions/structure/pit", "/answers"]) {
    await scene.play([goTo(scene.base + path), see(path ? "Concrete pit" : "Forms and documents")]);
    await expect(page.locator("main form")).toHaveCount(0);
    await expect(page.getByRole("link", { name: /^(Change|Remove|Delete)/ })).toHaveCount(0);
  }
});

test("the forms of a deleted draft come back from its export", async ({ scene }) => {
  await scene.play([
    goTo(`${scene.base}/delete`),
    download("export the answers", "exported"),
    click("Delete the draft"),
    goTo("/start"),
    click("Import it"),
    attach("Application file", ["{{exported}}"]),
    click("Import it"),
    see("Next: Documents"),
    see("1,480 animal units"),
  ]);
});
