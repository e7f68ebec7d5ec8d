import { readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { fingerprint, SERVED } from "../access/served.ts";
import { setScene, WHO } from "../access/tries.ts";
import { serve } from "../support/cafo.ts";
import { FORMS, NO_FORM } from "../support/form-scenes.ts";
import { chooseFile, fillIn, typingIn } from "../support/forms.ts";
import { signInBrowser } from "../support/people.ts";

const folder = new URL("../access/routes/", import.meta.url);
const FEATURES = await Promise.all(
  readdirSync(folder).map(async (file) => ({ file, ...(await import(new URL(file, folder).href)) })),
);
const DATA = /\.data\b/;
const UNREACHED = "The portal could not be reached";

const postsOf = (feature) =>
  Object.entries(feature.default).flatMap(([pattern, tries]) =>
    tries
      .filter(({ method, who }) => method === "POST" && who !== "nobody")
      .map((each) => ({ pattern, ...each })),
  );

test("every form: each action in the route table is tried, or has a reason not to be", () => {
  const known = [...FEATURES.flatMap(postsOf).map(({ pattern }) => pattern), ...Object.keys(NO_FORM)];
  const actions = [...SERVED.keys()].flatMap((route) => /^POST (.*)/.exec(route)?.[1] ?? []);
  expect(actions.filter((pattern) => !known.includes(pattern))).toEqual([]);
  const listed = Object.keys({ ...NO_FORM, ...FORMS }).map((name) => name.split(" ")[0]);
  expect(listed.filter((pattern) => !actions.includes(pattern))).toEqual([]);
});

async function open(page, address) {
  await page.goto(address);
  await page.locator("html.scripted").waitFor();
}

/** The page's first form with this intent, and a way to unfold it and press its button. */
function formOn(page, intent) {
  const marked = `[name=intent][value="${intent}"]`;
  const forms = page.locator("main form[method=post]:not(.upload)");
  const form = (intent ? forms.filter({ has: page.locator(marked) }) : forms).first();
  const press = () =>
    form.evaluate((form, marked) => {
      for (const fold of document.querySelectorAll("details")) if (fold.contains(form)) fold.open = true;
      const buttons = [...form.elements].filter(({ type }) => type === "submit");
      (buttons.find((button) => button.matches(marked)) ?? buttons[0]).click();
    }, marked);
  return { form, press };
}

async function withNoSignal(page, { form, press }) {
  const typed = await typingIn(form);
  await page.context().setOffline(true);
  await press();
  await expect(page.getByText(UNREACHED)).toBeVisible();
  expect(await typingIn(form), "the typing, with no signal").toEqual(typed);
  await page.context().setOffline(false);
}

/** Everything comes back but for passwords, codes and a certification. */
async function expectTypingBack(form, typed, when) {
  const afresh = /password|^code$|^certified$/i;
  const back = await typingIn(form);
  expect(
    back.filter(([name]) => !afresh.test(name)),
    when,
  ).toEqual(typed.filter(([name]) => !afresh.test(name)));
  expect(
    back.filter(([name, value]) => afresh.test(name) && value),
    when,
  ).toEqual([]);
}

async function afterLeaving(page, { form }) {
  const typed = await typingIn(form);
  if (await form.locator(".autosave__status:not(:empty)").count())
    await expect(form).not.toContainText("is not saved");
  await open(page, page.url());
  await expectTypingBack(form, typed, "the typing, after leaving the page");
}

async function withLapsedSignIn(page, { form, press }, signIn) {
  const typed = await typingIn(form);
  await page.context().clearCookies();
  await press();
  await page.waitForURL(/\/sign-in\?next=/);
  await signIn();
  // With the browser's copy gone, the typing must come from the server, as it does without JavaScript.
  await page.evaluate(() => localStorage.clear());
  await open(page, page.url());
  await expectTypingBack(form, typed, "the typing, after signing in again");
}

/** The first press reaches the portal, but its answer is lost. @returns whether the form was accepted. */
async function twice(page, { press }, portal) {
  let first;
  await page.route(DATA, async (route) => {
    if (route.request().method() === "POST") first = await route.fetch();
    await route.abort();
  });
  await press();
  await expect.poll(() => first).toBeDefined();
  await expect(page.locator("main[aria-busy=false]").getByText(UNREACHED)).toBeVisible();
  await page.unroute(DATA);
  const stored = fingerprint(portal);

  let second;
  await page.route(DATA, async (route) => {
    const response = await route.fetch();
    second ??= response;
    await route.fulfill({ response });
  });
  await press();
  await expect.poll(() => second).toBeDefined();
  await expect(page.getByText(UNREACHED)).toBeHidden();
  await page.unrouteAll({ behavior: "wait" });
  expect(second.status()).toBe(first.status());
  if (first.ok()) expect(await second.text(), "the answer to a repeat").toBe(await first.text());
  expect(fingerprint(portal), "what is stored, after a repeat").toBe(stored);
  return first.ok();
}

async function tryForm(page, scene, post, seen) {
  const given = (value, actor) => (typeof value === "function" ? value(scene, actor) : value);
  const who = typeof post.who === "string" ? WHO[post.who] : post.who;
  const posted = await given(post.form, who[0]);
  const sent = posted instanceof FormData ? Object.fromEntries(posted) : posted;
  const upload = sent.file && post.pattern.includes("/documents") && "upload";
  const name = [post.pattern, sent.intent ?? (upload || (sent.confirm && "confirm"))]
    .filter(Boolean)
    .join(" ");
  if (NO_FORM[name] || NO_FORM[post.pattern] || seen.tried.has(name)) return;
  seen.tried.add(name);

  await test.step(name, async () => {
    const at = async () =>
      (await given(post.at, who[0])) ?? post.pattern.replace(/(?<=^\/operations\/):\w+/, scene.operation.id);
    const setUp = (await FORMS[name]?.({ ...scene, at })) ?? {};
    const { person = who.includes("visitor") ? null : scene.people[who[0]], intent = name.split(" ")[1] } =
      setUp;
    const signIn = () => signInBrowser(page.context(), scene.portal, person);
    if (person) await signIn();
    if (setUp.cookie)
      await page.context().addCookies([{ ...setUp.cookie, url: scene.portal.settings.baseUrl }]);
    await open(page, scene.portal.settings.baseUrl + (setUp.at ?? (await at())));

    for (const form of await page.locator("main form[method=post]:not(.upload)").all()) {
      await expect(form.locator("[name=_token]"), `a form on ${post.pattern} has its FormGuard`).toHaveCount(
        1,
      );
      for (const each of await form.locator("input[name=intent]").all())
        seen.shown.add(`${post.pattern} ${await each.inputValue()}`);
    }
    await setUp.first?.(page);
    const found = formOn(page, intent);
    seen.tried.add(`${post.pattern} ${intent}`);
    expect(await found.form.count(), "Give this form a scene in tests/support/form-scenes.ts").toBe(1);
    const fill = async () => {
      const file = setUp.file ?? sent.file;
      if (file) await chooseFile(found.form, file);
      await fillIn(
        found.form,
        {
          ...sent,
          file: undefined,
          ...(await (typeof setUp.values === "function" ? setUp.values({ page }) : setUp.values)),
        },
        scene.portal.today(),
      );
    };

    await fill();
    await withNoSignal(page, found);
    if (person && !setUp.first) {
      if ((await typingIn(found.form)).length > 0) await afterLeaving(page, found);
      await fill();
      await withLapsedSignIn(page, found, signIn);
      await fill();
    }
    const accepted = await twice(page, found, scene.portal);
    expect(
      accepted,
      `Give this form right answers: ${await page.locator(".error-summary").allInnerTexts()}`,
    ).toBe(true);
  });
  // The answer to the repeat may still be loading its page.
  await page.locator("main[aria-busy=false]").waitFor();
  await page.context().clearCookies();
  await page.evaluate(() => localStorage.clear());
}

for (const feature of FEATURES) {
  const posts = postsOf(feature).filter(({ pattern }) => !NO_FORM[pattern]);
  if (posts.length === 0) continue;

  test(`every form of ${feature.file} survives no signal, a lapsed sign-in and a repeat`, async ({
    page,
  }) => {
    const server = await serve({ env: feature.env, today: feature.today });
    try {
      const scene = { ...setScene(await server.portal()), server };
      const seen = { tried: new Set(), shown: new Set() };
      for (const post of posts) await tryForm(page, scene, post, seen);
      const listed = FEATURES.flatMap(postsOf).map(({ pattern, form }) => `${pattern} ${form.intent}`);
      const known = [...seen.tried, ...listed, ...Object.keys(NO_FORM)];
      expect(
        [...seen.shown].filter((name) => !known.includes(name)),
        "forms with no try in tests/access/routes",
      ).toEqual([]);
    } finally {
      await server.stop();
    }
  });
}
