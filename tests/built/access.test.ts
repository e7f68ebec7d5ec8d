import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { removeMember } from "#server/people";
import { fingerprint, SERVED } from "../access/served.ts";
import { setScene, WHO } from "../access/tries.ts";
import { serve } from "../support/cafo.ts";
import { cookieFor } from "../support/people.ts";

const FEATURES = import.meta.glob("../access/routes/*.ts", { eager: true });

function fits(pattern, address) {
  const shape = pattern
    .replace(/\/:\w+\?/g, "(/[^/]+){0,1}")
    .replace("*", ".*")
    .replace(/:\w+/g, "[^/:][^/]*");
  return new RegExp(`^${shape}$`).test(address.split("?")[0]);
}

/** A browser with script asks for `.data`, and is told of a redirect in the body. */
function outcomeOf({ status, headers }, body) {
  const to = status === 202 ? /"redirect","([^"]*)"/.exec(body)?.[1] : headers.get("location");
  if (/^\/(sign-in|account\/second-factor)\?next=/.test(to) || [401, 404].includes(status))
    return "turned away";
  return status >= 500 || [403, 405].includes(status) ? `status ${status}` : "let in";
}

test("every route has its tries in tests/access/routes, and every try its route", () => {
  const listed = Object.values(FEATURES).flatMap((feature) =>
    Object.entries(feature.default).flatMap(([pattern, tries]) =>
      tries.map(({ method }) => `${method} ${pattern}`),
    ),
  );
  expect({
    untried: [...SERVED.keys()].filter((each) => !listed.includes(each)),
    unserved: listed.filter((each) => !SERVED.has(each)),
  }).toEqual({ untried: [], unserved: [] });
});

for (const [file, { default: entries, env, today }] of Object.entries(FEATURES)) {
  describe(`access to ${/([\w-]+)\.ts$/.exec(file)[1]}`, () => {
    let server, scene, revokedCookie;

    beforeAll(async () => {
      server = await serve({ env, today });
      scene = setScene(await server.portal());
      const { portal, people, operation } = scene;
      revokedCookie = cookieFor(portal, people.revoked);
      const whileOwner = await server.request(`/operations/${operation.id}`, { cookie: revokedCookie });
      expect(await whileOwner.text()).toContain(operation.name);
      removeMember(portal, people.owner, { operationId: operation.id, userId: people.revoked.id });
    });
    afterAll(() => server?.stop());

    async function check(pattern, { method, at, form }, actor, allowed) {
      const given = (value) => (typeof value === "function" ? value(scene, actor) : value);
      const address = (await given(at)) ?? pattern.replace(/(?<=^\/operations\/):\w+/, scene.operation.id);
      expect(fits(pattern, address), `${address} is an address of ${pattern}`).toBe(true);
      const sent = await given(form);
      const person = scene.people[actor];
      const cookie =
        actor === "revoked" && !allowed ? revokedCookie : person && cookieFor(scene.portal, person);
      // Asked for alone, a route's loader gets no cover from any loader above it.
      const asData = `${address.replace(/\?|$/, ".data?")}&_routes=${SERVED.get(`${method} ${pattern}`)}`;
      const before = allowed ? undefined : fingerprint(scene.portal);

      for (const path of allowed ? [address] : [address, asData]) {
        const response = await server.request(path, { cookie, form: sent });
        const body = await response.text();
        expect
          .soft(outcomeOf(response, body), `${actor} at ${path}`)
          .toBe(allowed ? "let in" : "turned away");
        if (allowed && [...WHO["view-record"], ...WHO.log].includes(actor)) continue;
        expect.soft(body.includes("Guarded Acres"), `${actor} read the farm's name at ${path}`).toBe(false);
      }
      if (before)
        expect.soft(fingerprint(scene.portal), `what is stored, once ${actor} is refused`).toBe(before);
    }

    /** The stranger asks for this farm's letter, notice or file under the address of their own farm or draft. */
    async function checkUnderOwnAddress(pattern, { at, form }) {
      const given = (value) => (typeof value === "function" ? value(scene, "stranger") : value);
      const [, under, rest] =
        /^\/(operations|applications)\/[^/?]+(.*)/.exec((await given(at)) ?? pattern) ?? [];
      const sent = await given(form);
      if (!under || !/[0-9a-f]{24}/.test(rest + JSON.stringify(sent))) return;

      const path = `/${under}/${scene.strangers[under]}${rest}`;
      const cookie = cookieFor(scene.portal, scene.people.stranger);
      const before = fingerprint(scene.portal);
      const response = await server.request(path, { cookie, form: sent });
      expect
        .soft((await response.text()).includes("Guarded Acres"), `the farm's name at ${path}`)
        .toBe(false);
      if (!sent) expect.soft([302, 404], `stranger at ${path}`).toContain(response.status);
      expect.soft(fingerprint(scene.portal), `what is stored, after ${path}`).toBe(before);
    }

    for (const [pattern, tries] of Object.entries(entries)) {
      for (const each of tries) {
        test(`${each.method} ${pattern} ${each.form?.intent ?? ""}: ${each.who}`, async () => {
          const allowed = typeof each.who === "string" ? WHO[each.who] : each.who;
          // The refused go first, before an allowed action changes the scene.
          const refused = WHO.anyone.filter((actor) => !allowed.includes(actor));
          for (const actor of refused) await check(pattern, each, actor, false);
          await checkUnderOwnAddress(pattern, each);
          for (const actor of allowed) await check(pattern, each, actor, true);
        });
      }
    }
  });
}
