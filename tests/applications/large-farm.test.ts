import { expect, test } from "vitest";
import { assessStored, editApplication, screeningSummary } from "#server/applications";
import { transact } from "#server/platform";
import { readApplication } from "#db/applications";
import { assessApplication } from "#forms";
import { withoutEntry, withValues } from "#forms/engine";
import { screenApplication, standardsSummary, withSampleStandards } from "#forms/standards";
import { makeDraft, makeFarm } from "../filings/support.ts";
import { testPortal } from "../support/portal.ts";

async function scene() {
  const portal = await testPortal();
  const { signer, operation } = makeFarm(portal);
  const change = (answers) => withSampleStandards(answers, portal.today(), 60);
  const id = makeDraft(portal, signer, operation, { kind: "final", change });
  const edit = (change) =>
    editApplication(portal, signer, id, ({ answers }) => ({ answers: change(answers) }));
  return { portal, edit, current: () => readApplication(portal.db, id) };
}

const set = (list, entryId, values) => (answers) => withValues(answers, list && { list, entryId }, values);

test("what the task list remembers always equals what is worked out again", async () => {
  const { portal, edit, current } = await scene();
  const steps = [
    () => edit(set("fields", "field-1", { soil_loss: "9", field: "" })),
    () => edit(set("fields", "field-2", { soil_loss: "9", field: "" })),
    () => edit((answers) => withoutEntry(answers, "fields", "field-1")),
    () => edit(set(undefined, undefined, { cropYear: "" })),
    () => edit(set("sites", "home", { county: "Grant", "current.calves": "" })),
    () => edit(set("structures", "pit", { overflows: "yes" })),
    () => portal.clock.setDate("2028-12-01"),
  ];
  const seen = new Set();
  for (const step of [() => undefined, ...steps]) {
    step();
    const [copy, today] = [structuredClone(current()), portal.today()];
    const remembered = [await screeningSummary(portal, current()), assessStored(portal, current())];
    expect(remembered).toEqual([
      standardsSummary(copy, today, screenApplication(copy, today, true)),
      assessApplication(copy, { attachments: [] }, today),
    ]);
    seen.add(JSON.stringify(remembered));
  }
  expect(seen.size, "Every step changes a result").toBe(steps.length + 1);
});

test("shared answers cannot be changed in place, and an edit that is rolled back leaves no trace", async () => {
  const { portal, edit, current } = await scene();
  expect(() => (current().answers.fields[0].acres = "1")).toThrow(TypeError);
  const failing = () => {
    edit(set(undefined, undefined, { city: "Never saved" }));
    throw new Error("Stopped");
  };
  expect(() => transact(portal, failing)).toThrow("Stopped");
  expect(current().answers.city).toBe("Sample");
});
