import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import {
  acceptDocuments,
  assessStored,
  attachFile,
  confirmAttachments,
  editApplication,
  exportApplication,
  madeViews,
  removeAttachment,
  reuseFile,
  reword,
  wordingOf,
  startApplication,
} from "#server/applications";
import { draftSource } from "#app/.server/applications/packages/stored-source.ts";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { readApplication } from "#db/applications";
import { listAttachments, readFile, saveAttachment } from "#db/attachments";
import { findSubmission } from "#db/submissions";
import { readApplicationFile, sampleApplication } from "#forms";
import { withValues } from "#forms/engine";
import { madeInFile } from "#forms/made";
import { blockingItems } from "#lib/completeness";
import { testPortal } from "../support/portal.ts";
import { pagesOf, saved, startDraft } from "./support.ts";

const SITES = "site-descriptions";
const TABLE = Buffer.from("well,depth\nnorth,210\n");

async function scene() {
  const portal = await testPortal();
  const { owner, operation, id } = startDraft(portal);
  const now = () => readApplication(portal.db, id);
  const view = (paper = SITES) => madeViews(portal, now()).find((each) => each.id === paper);
  return {
    ...{ portal, owner, operation, id, now, view },
    item: (itemId = SITES) => assessStored(portal, now()).checklist.find((each) => each.id === itemId),
    accept: (paper = SITES) => acceptDocuments(portal, owner, id, { [paper]: view(paper).fingerprint }),
    answer: (values, place = { list: "sites", entryId: "home" }) =>
      editApplication(portal, owner, id, ({ answers }) => ({ answers: withValues(answers, place, values) })),
    async textOf({ fileId }) {
      const pdf = await buffer(await portal.storage.get(readFile(portal.db, fileId).originalKey));
      return pagesOf(saved(portal.settings.dataDir, "made.pdf", pdf)).join(" ");
    },
  };
}

test("an accepted document satisfies its item until an answer behind it changes, and is frozen at signing", async () => {
  const { portal, owner, operation, id, now, view, item, accept, answer, textOf } = await scene();
  expect([view().state, item().status]).toEqual(["ready", "missing"]);
  await Promise.all([accept(), accept()]);
  const [first, ...others] = listAttachments(portal.db, id);
  expect(others).toEqual([]);
  expect(first).toMatchObject({ itemId: SITES, version: 1, hasThumbnail: true });
  expect(await textOf(first)).toMatch(/Milking and dry cows: 480.*Made by the CAFO permit portal/);

  // None of these is behind it: another answer, another spelling, the item's own page, or the passing of time.
  answer({ phone: "920-555-0199" }, null);
  answer({ "current.dairy-cows": "480 cows" });
  confirmAttachments(portal, owner, { applicationId: id, itemId: SITES }, [{ ...first, confirmed: [] }]);
  portal.clock.passSeconds(3 * 24 * 3600);
  expect([view().state, item().status]).toEqual(["accepted", "met"]);
  const exported = readApplicationFile(exportApplication(portal, now()));
  expect(exported).toMatchObject({ made: [SITES], attachments: [] });
  expect(madeInFile(exported).made.map(({ name }) => name)).toEqual([first.name]);

  const shown = view().fingerprint;
  answer({ "current.dairy-cows": "510" });
  expect(view().state).toBe("outdated");
  expect(item()).toMatchObject({ status: "missing", required: true });
  expect(draftSource(portal, now()).files).toEqual([]);
  await expect(acceptDocuments(portal, owner, id, { [SITES]: shown })).rejects.toThrow(
    /has changed since you opened/,
  );

  const upload = { itemId: "nutrient-plan", name: "wells.csv", content: TABLE };
  const { fileId } = await attachFile(portal, owner, id, upload);
  for (const { id: itemId, confirmations } of blockingItems(assessStored(portal, now()).checklist)) {
    const confirmed = confirmations.map((each) => each.id);
    if (itemId === SITES) continue;
    const attached = reuseFile(portal, owner, id, { itemId, fileId });
    confirmAttachments(portal, owner, { applicationId: id, itemId }, [{ ...attached, confirmed }]);
  }
  expect(() => signSample(portal, owner, id)).toThrow(/Finish 1 item first: Description of each site/);

  await accept();
  signSample(portal, owner, id);
  const signed = findSubmission(portal.db, id).record.content.files.filter(({ itemId }) => itemId === SITES);
  expect(signed).toHaveLength(1);
  expect(await textOf(signed[0])).toContain("Milking and dry cows: 510");

  const next = startApplication(portal, owner, {
    operationId: operation.id,
    kind: "purchase",
    basedOnId: id,
  });
  expect(new Set(listAttachments(portal.db, next.id).map(({ name }) => name))).toEqual(
    new Set(["wells.csv"]),
  );
});

test("a release that only rewords an accepted document leaves it standing, until an answer changes", async () => {
  const { portal, id, view, accept, answer } = await scene();
  await accept();
  // As the earlier release would have stored it: other words, from the same answers and with the same figures.
  const [attached] = listAttachments(portal.db, id);
  const earlier = attached.confirmed.map((note) => note.replace(view().fingerprint, "0"));
  expect(earlier).toContain("made.0");
  saveAttachment(portal.db, id, attached, earlier);
  expect(view().state).toBe("accepted");
  answer({ address: "100 Other Road" });
  expect(view().state).toBe("outdated");
});

test("an upload takes a made document's place, and a made file answers no other item", async () => {
  const { portal, owner, id, view, item, accept, answer } = await scene();
  await accept();
  const [{ fileId }] = listAttachments(portal.db, id);
  expect(() => reuseFile(portal, owner, id, { itemId: "nutrient-plan", fileId })).toThrow(
    /The portal made that file/,
  );

  const own = await attachFile(portal, owner, id, { itemId: SITES, name: "ours.csv", content: TABLE });
  answer({ "current.dairy-cows": "510" });
  expect(listAttachments(portal.db, id).map(({ name }) => name)).toEqual(["ours.csv"]);
  expect([view().state, item().status]).toEqual(["uploaded", "met"]);

  removeAttachment(portal, owner, { ...own, applicationId: id });
  answer({ address: "" });
  expect(view()).toMatchObject({ state: "needs-answers", needs: [expect.stringContaining("address")] });
});

test("reworded text is never overwritten, by a changed answer or by another person", async () => {
  const { portal, owner, id, now, view, answer } = await scene();
  const NARRATIVE = "manure-narrative";
  const page = () =>
    Object.fromEntries(
      wordingOf(portal, now(), NARRATIVE).passages.flatMap((each) => [
        [each.id, each.text],
        [`seen.${each.id}`, each.seen],
      ]),
    );
  const save = (sent) => reword(portal, owner, id, NARRATIVE, sent);
  const says = () => JSON.stringify(view(NARRATIVE).preview);

  const opened = page();
  save({ ...opened, "narrative-amounts": "We milk 850 cows.\r\nThey are on sand." });
  answer({ "projected.dairy-cows": "1000" });
  answer({ acres: "700" }, { list: "land", entryId: "rented" });
  expect(says()).toContain("We milk 850 cows.\\nThey are on sand.");
  expect(says()).toContain("1,100 owned and 700 rented");
  expect(view(NARRATIVE).behind).toEqual(["Amounts and types"]);

  // A page that was opened before all that changes only what its sender changed.
  save({ ...opened, "narrative-methods": "By drag hose." });
  expect(says()).toMatch(/We milk 850 cows.*700 rented.*By drag hose/);
  expect(() => save({ ...opened, "narrative-amounts": "Ours." })).toThrow(/Someone else has reworded this/);
  expect(readApplicationFile(exportApplication(portal, now())).answers.editedText).toHaveLength(2);

  save(page());
  expect(view(NARRATIVE).behind).toEqual([]);
  save({ ...page(), "narrative-amounts": "" });
  expect(says()).toContain("1,000 milking and dry cows");
});

test("a spreading agreement is made for each other landowner, and only a signed copy satisfies its item", async () => {
  const { portal, now, item, accept } = await scene();
  const agreements = madeViews(portal, now()).filter(({ itemId }) => itemId === "land-agreements");
  expect(agreements).toMatchObject([{ title: "Spreading agreement: Sample Neighbor", state: "to-sign" }]);
  await expect(accept(agreements[0].id)).rejects.toThrow(/Check the box/);
  expect(item("land-agreements").status).toBe("missing");
});

test("the storage calculation gives the days that follow from an engineer's volumes", () => {
  // (10,000,000 − 500,000 − 300,000 − 200,000 − 750,000) ÷ 15,000,000 × 365 = 200.75
  const sample = sampleApplication({ kind: "reissuance" });
  const reserved = { solids: "500000", stormRain: "300000", stormRunoff: "200000", freeboard: "750000" };
  const pit = {
    ...sample.answers.structures[0],
    capacityGallons: "10000000",
    ...Object.fromEntries(Object.entries(reserved).map(([part, gallons]) => [`reserved.${part}`, gallons])),
  };
  const answers = { ...sample.answers, structures: [pit], figuresBy: "engineer" };
  const { made, warnings } = madeInFile({
    ...sample,
    answers,
    attachments: [],
    made: ["storage-calculation", "nutrient-plan"],
  });
  const text = JSON.stringify(made[0].content);
  expect(text).toMatch(/storage holds 200 days.*"8,250,000".*"200.75".*the farm's engineer/);
  expect(text).not.toContain("*");
  expect(warnings).toEqual([expect.stringContaining('"nutrient-plan" is listed in made')]);
});
