import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, type Page } from "@playwright/test";
import { SCREENS } from "../../cypress/support/steps.ts";
import { packagePath } from "#db/connection";

const SCRIPT_BUDGET = 150_000;

/** Collects script errors and breaches of the content security policy. */
export function watchForErrors(page: Page): string[] {
  const errors = [];
  page.on("pageerror", (error) => errors.push(`${page.url()}: ${error.message}`));
  page.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) errors.push(`${page.url()}: ${message.text()}`);
  });
  return errors;
}

const gzippedSizes = new Map();

function gzippedSize(path) {
  if (!gzippedSizes.has(path))
    gzippedSizes.set(path, gzipSync(readFileSync(packagePath("build/client", path))).length);
  return gzippedSizes.get(path);
}

/** What a first visit to this address downloads before it is interactive, gzipped. */
async function scriptWeight(page: Page): Promise<number> {
  const html = await (await page.request.get(page.url())).text();
  const scripts = new Set([...html.matchAll(/rel="modulepreload" href="([^"]+)"/g)].map((match) => match[1]));
  expect(scripts.size, "scripts named by the page").toBeGreaterThan(0);
  return [...scripts].reduce((sum, path) => sum + gzippedSize(path), 0);
}

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs every rule. Only violations leave the page, because copying out the passes takes longer than the rules. */
async function axeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE_SOURCE);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 200)}`));
  });
}

/** The address, the window's width, all the markup and what is chosen, with every random id and token masked. */
function markupOf(): string {
  const copy = document.documentElement.cloneNode(true);
  for (const script of copy.querySelectorAll("script")) script.remove();
  const chosen = [...document.querySelectorAll(":checked, :focus")].map((control) => control.outerHTML);
  const markup = [location.pathname, innerWidth, copy.outerHTML, chosen].join();
  return markup.replace(/[0-9a-f]{24,}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "id");
}

/** Many journeys cross the very same pages, such as the sign-in. */
const passed = new Set();

/** Holds a page to axe, the script budget and the width of a phone. `SCREENSHOTS=folder` also keeps pictures. */
export async function checkPage(page: Page, name: string): Promise<void> {
  const markup = await page.evaluate(markupOf);
  if (passed.has(markup) && !process.env.SCREENSHOTS) return;
  expect.soft(await axeViolations(page), `axe on ${name}`).toEqual([]);
  expect.soft(await scriptWeight(page), `gzipped script on ${name}`).toBeLessThanOrEqual(SCRIPT_BUDGET);

  const before = page.viewportSize();
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `width of ${name} on a ${screen}`).toBeLessThanOrEqual(size.width);
    if (process.env.SCREENSHOTS) {
      const file = `${name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "-")
        .slice(0, 90)}-${screen}.png`;
      await page.screenshot({ path: join(process.env.SCREENSHOTS, file), fullPage: true, caret: "initial" });
    }
  }
  await page.setViewportSize(before);
  if (test.info().errors.length === 0) passed.add(markup);
}
