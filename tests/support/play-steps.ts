import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, type Page } from "@playwright/test";
import { findTarget } from "../../cypress/support/find-target.ts";
import type { Stage } from "../../cypress/support/stage.ts";
import { withValues, type Step } from "../../cypress/support/steps.ts";
import { reachByKeys } from "./keyboard.ts";
import { checkPage, watchForErrors } from "./page-checks.ts";
import { PATIENCE } from "./programs.js";

const textOf = async (page: Page) => (await page.innerText("body")).replace(/\s+/g, " ");

async function find(page: Page, step) {
  let control;
  await expect(async () => {
    control = (await page.evaluateHandle(`(${findTarget})(document, ${JSON.stringify(step)})`)).asElement();
    if (!control)
      throw new Error(`No "${step.label}" to ${step.do} on ${page.url()}:\n${await textOf(page)}`);
  }).toPass({ timeout: PATIENCE, intervals: [100, 250] });
  return control;
}

const ENTERING = ["fill", "select", "check", "attach"];

/** Differs after each page load, link or sent form, since the router gives each a new key, and after a new heading. */
const screenShown = (page: Page) =>
  page.evaluate(() => [
    performance.timeOrigin,
    history.state?.key,
    document.querySelector("h1")?.textContent,
  ]);

/** Plays journey steps in Playwright, and checks each new page that they reach. Returns the screens' headings and the entries' labels. */
export async function playSteps(
  page: Page,
  stage: Stage,
  steps,
  { script = true, keyboard = false, counting = false } = {},
) {
  const errors = watchForErrors(page);
  const loading = new Set();
  page.on(
    "request",
    (request) => ["document", "fetch"].includes(request.resourceType()) && loading.add(request),
  );
  for (const end of ["response", "requestfailed"]) page.on(end, (it) => loading.delete(it.request?.() ?? it));
  const checked = new Set();
  const jars = new Map();
  let person = "";

  async function target(step) {
    const control = await find(page, step);
    if (keyboard) await reachByKeys(page, control, step.label);
    return control;
  }
  const press = (control) => (keyboard ? page.keyboard.press("Enter") : control.click());

  async function settle() {
    for (let quiet = 0; quiet < 2; quiet = loading.size === 0 ? quiet + 1 : 0) {
      await sleep(40);
      await page.waitForSelector(script ? '.scripted main[aria-busy="false"]' : "main");
    }
    if (!script) return;
    const problem = (await page.locator(".error-summary").count()) > 0 ? " with a problem" : "";
    const name = (await page.title()).split(" – ")[0] + problem;
    if (!checked.has(name)) await checkPage(page, name);
    checked.add(name);
  }

  async function perform(step: Step) {
    switch (step.do) {
      case "go":
        await page.goto(new URL(step.to, stage.server.url).href);
        return settle();
      case "click":
        await press(await target(step));
        return settle();
      case "fill":
        return (await target(step)).fill(step.value);
      case "select":
        return (await target(step)).selectOption(step.value);
      case "check": {
        const box = await target(step);
        if (await box.isChecked()) return;
        // The design system moves the real box out of sight, and people press its label.
        return keyboard ? page.keyboard.press("Space") : box.evaluate((it) => (it.labels[0] ?? it).click());
      }
      case "attach":
        return (await target(step)).setInputFiles(step.files);
      case "see":
        return expect.poll(() => textOf(page)).toContain(step.text);
      case "not-see":
        return expect.poll(() => textOf(page)).not.toContain(step.text);
      case "see-value":
        return expect.poll(async () => (await find(page, step)).inputValue()).toBe(step.value);
      case "download": {
        const control = await target(step);
        const [file] = await Promise.all([page.waitForEvent("download"), press(control)]);
        stage.values[step.keepAs] = join(stage.folder, file.suggestedFilename());
        return file.saveAs(stage.values[step.keepAs]);
      }
      case "become":
        jars.set(person, await page.context().cookies());
        person = step.person;
        await page.goto("about:blank");
        loading.clear();
        await page.context().clearCookies();
        return page.context().addCookies(jars.get(person) ?? []);
      case "backstage":
        return step.run(stage);
    }
  }

  const effort = { screens: [], entries: [] };
  let shown;
  for (const written of steps.flat(Infinity)) {
    const step = withValues(written, stage.values);
    await test.step(`${step.do} ${step.label ?? step.text ?? step.to ?? ""}`, () => perform(step));
    if (!counting || step.do === "backstage" || step.do === "become") continue;
    if (ENTERING.includes(step.do)) effort.entries.push(step.label);
    const now = await screenShown(page);
    if (now.join() !== shown) effort.screens.push(now.at(-1));
    shown = now.join();
  }
  expect(errors).toEqual([]);
  return effort;
}
