import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  AnimalUnitsResponse,
  CapacityResponse,
  DeadlinesResponse,
  ManureResponse,
  PlanResponse,
  Problem,
} from "#app/.server/herd/api/responses.ts";
import { PUBLISHED_HERDS } from "../herd/published-herds.ts";
import { serve } from "../support/cafo.ts";

let server;
beforeAll(async () => void (server = await serve({ today: "2027-01-04" })));
afterAll(() => server.stop());

const get = (path) => server.request(`/api/v1/${path}`);
const post = (path, body) =>
  server.request(`/api/v1/${path}`, {
    method: "POST",
    body: typeof body === "string" ? body : JSON.stringify(body),
    headers: { "content-type": "application/json", origin: "https://lender.example" },
  });

/** Parsing drops what a schema does not declare, so an equal result shows that the OpenAPI document is whole. */
async function answerOf(request, schema, status = 200) {
  const response = await request;
  const body = await response.json();
  expect(response.status, JSON.stringify(body).slice(0, 300)).toBe(status);
  expect(response.headers.get("content-type")).toContain(
    status === 200 ? "application/json" : "application/problem+json",
  );
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  expect(schema.parse(body)).toEqual(body);
  return body;
}

describe("the API", () => {
  it.each(PUBLISHED_HERDS)("matches the $source", async ({ animals, published }) => {
    expect(await answerOf(post("animal-units", { animals }), AnimalUnitsResponse)).toMatchObject(published);
  });

  it("takes sites, unlisted types and the facts behind a verdict", async () => {
    const animals = [
      { type: "steers-cows", head: 900, site: "Home" },
      { type: "bison", head: 100, weightLb: 1000, site: "East" },
    ];
    expect(
      await answerOf(post("animal-units", { animals, storesOrSpreads: true }), AnimalUnitsResponse),
    ).toMatchObject({
      animalUnits: 1000,
      largeCafo: true,
      verdict: { permit: "required" },
      sites: [{ site: "Home" }, { site: "East" }],
    });
  });

  it.each([
    [
      "becomesLarge=2028-06-01",
      [
        { id: "preliminary", due: "2027-06-01", daysLeft: 148 },
        { id: "final", due: "2027-12-04", fileBy: "2027-12-03" },
      ],
    ],
    ["purchased=2027-01-15", [{ id: "purchase", due: "2027-04-15" }]],
    [
      "expires=2027-05-31&today=2026-12-01",
      [{ id: "reissuance", due: "2026-12-02", daysLeft: 1, citation: "NR 243.12(1)(d)" }],
    ],
  ])("counts the deadlines for %s", async (query, deadlines) => {
    expect(await answerOf(get(`deadlines?${query}`), DeadlinesResponse)).toMatchObject({ deadlines });
  });

  it("plans, and takes its own earliest plan back", async () => {
    const plan = {
      herd: { "dairy-cows": 600 },
      changes: [{ kind: "grow", date: "2027-02-01", until: "2027-08-20", animals: { "dairy-cows": 200 } }],
    };
    const late = await answerOf(post("plan", plan), PlanResponse);
    // One cow a day, so the 700th comes 100 days after February 1.
    expect(late.crossing).toMatchObject({ date: "2027-05-12", cause: "growth" });
    const lawful = await answerOf(post("plan", { ...plan, changes: late.earliest.changes }), PlanResponse);
    expect([lawful.crossing.date, lawful.earliest]).toEqual(["2028-01-04", null]);
  });

  it.each([
    ["animal-units", { animals: { sows: -1 } }, "animals.sows", /negative/],
    ["animal-units", { animals: { sows: 1.5 } }, "animals.sows", /whole number/],
    ["animal-units", { animals: { sows: "5" } }, "animals.sows", /as a number/],
    ["animal-units", { animals: { dragons: 1 } }, "animals.dragons", /not the id of an animal type/],
    ["animal-units", '{"animals":{"__proto__":1}}', "animals.__proto__", /not the id/],
    ["animal-units", { animals: [{ type: "goats", head: 1 }] }, "animals.0.type", /live weight/],
    ["animal-units", {}, "animals", /head counts/],
    ["animal-units", "{", "", /not JSON/],
    [
      "plan",
      { herd: {}, changes: [{ kind: "add", date: "2027-02-30", animals: {} }] },
      "changes.0.date",
      /28 days/,
    ],
    [
      "plan",
      { herd: { sows: 1 }, changes: [{ kind: "sell", date: "2027-03-01", animals: { sows: 2 } }] },
      "changes.0.animals.sows",
      /1 more head/,
    ],
    ["plan", { formatVersion: 2, herd: {} }, "formatVersion", /version 1/],
    ["deadlines?expires=2027-13-01", undefined, "expires", /no month 13/],
    ["deadlines?expires=2027-01-01&expires=2028-01-01", undefined, "expires", /once/],
    ["deadlines?expiry=2027-01-01", undefined, "expiry", /not a known field/],
    ["deadlines", undefined, "becomesLarge", /Give/],
  ])("refuses %s %j, naming the field", async (path, body, field, cause) => {
    const { errors, detail } = await answerOf(body ? post(path, body) : get(path), Problem, 400);
    expect(errors[0]).toEqual({ field, message: expect.stringMatching(cause) });
    expect(detail).toContain(field);
  });

  it("answers a wrong address, method or size as a problem too", async () => {
    await answerOf(get("nothing"), Problem, 404);
    await answerOf(get("animal-units"), Problem, 405);
    await answerOf(post("animal-units", " ".repeat(1_000_001)), Problem, 413);
    expect((await server.request("/api/v1/plan", { method: "OPTIONS" })).status).toBe(204);
  });

  it("estimates manure and capacity, and names an impossible dimension", async () => {
    const herd = { animals: { "dairy-cows": 700, horses: 10 }, bedding: "none" };
    expect(await answerOf(post("manure", herd), ManureResponse)).toMatchObject({
      gallonsPerYear: 4_555_904 + 2_044_000,
      tonsPerYear: 93.1,
    });
    expect(
      await answerOf(get("capacity?length=436&width=136&depth=6&slope=3"), CapacityResponse),
    ).toMatchObject({ cubicFeet: 296_592 });
    const { errors } = await answerOf(get("capacity?length=436&width=30&depth=6&slope=3"), Problem, 400);
    expect(errors).toMatchObject([{ field: "depth" }]);
  });

  it("describes itself, with references that resolve and examples that work", async () => {
    const text = await (await get("openapi.json")).text();
    const { paths, components } = JSON.parse(text);
    expect(Object.keys(paths)).toEqual(
      ["animal-units", "deadlines", "plan", "manure", "capacity"].map((name) => `/api/v1/${name}`),
    );
    const references = [...text.matchAll(/"\$ref":"([^"]+)"/g)].map(([, target]) => target);
    expect(new Set(references)).toEqual(
      new Set(Object.keys(components.schemas).map((name) => `#/components/schemas/${name}`)),
    );
    await answerOf(
      post("animal-units", components.schemas.AnimalUnitsRequest.examples[0]),
      AnimalUnitsResponse,
    );
    await answerOf(post("plan", components.schemas.PlanRequest.examples[0]), PlanResponse);
  });
});
