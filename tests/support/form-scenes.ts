import { TOTP } from "otpauth";
import { driveApplication } from "#app/.server/demo/sample-states.ts";
import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { issueLink } from "#app/.server/people/accounts/links.ts";
import { addNotice } from "#app/.server/standards/notices/save-notice.ts";
import { updateCredentials, updateUser } from "#db/accounts";
import { newId } from "#db/connection";
import { listRequests } from "#db/reviews";
import { addDays } from "#lib/dates";
import { attachFile, startReissuance } from "#server/applications";
import { farmDeadlines } from "#server/deadlines";
import { issueCode } from "#server/filings";
import { createOperation, inviteStaff, inviteToOperation, startSignIn } from "#server/people";
import { claimableFarms } from "#server/permits";
import { queueMail, transact } from "#server/platform";
import { makeDraft, makeFinal, markRestAdequate, sealOf } from "../filings/support.ts";
import { AERIAL, pdfSaying } from "../applications/support.ts";
import { HEADER, importRows } from "../permits/support.ts";
import { NOTICE, TODAY as NOTICES_TODAY } from "../standards/support.ts";
import { chooseFile } from "./forms.ts";
import { addMember, CLIENT, codeFor, cookieFor, makeOperation, makePerson, PASSWORD } from "./people.ts";

/** Actions that no ordinary form posts to, and what tries them instead. */
export const NO_FORM = {
  "/*": "It answers every post with Not found.",
  "/api/*": "It is for programs, and stores nothing.",
  "/sign-out": "Its form is in the header. See typing.spec.ts.",
  "/operations/:id/permit/exemption/letter.pdf": "Its form only downloads a letter, and stores nothing.",
  "/operations/:id/notices/draft livestock": "It is the same form as the one for cropland.",
  "/applications/:id/documents upload": "It streams a file. See uploads.spec.ts.",
  "/applications/:id/documents/:itemId upload": "It streams a file. See uploads.spec.ts.",
  "/applications/:id/documents/:itemId/:documentId upload": "It streams a file. See uploads.spec.ts.",
  "/operations/:id/today": "Its forms wait in the phone's queue when there is no signal. See log.spec.ts.",
  "/operations/:id/today/queue": "Only script posts to it. See log.spec.ts.",
  "/demo": "Only a demo has it. See the demo's journey.",
  "/applications/:id/autosave/:page/:entry?": "Only script posts to it. See application.spec.ts.",
  "/applications/:id/map/:site/autosave": "Only script posts to it. See map.spec.ts.",
  "/applications/:id/uploads/:itemId/:documentId?": "Only script posts to it. See uploads.spec.ts.",
};

const NEW_PASSWORD = "walnut bridge evening tractor";
const newAddress = () => `${newId()}@example.com`;

/** Sets a scene as a person would, by posting a form. */
async function send({ server, portal }, person, path, form) {
  const response = await server.request(path, { cookie: cookieFor(portal, person), form });
  if (response.status >= 400) throw new Error(`${path} refused ${JSON.stringify(form)}`);
  return response.headers.get("location");
}

function withSecondFactor({ portal }) {
  const person = makePerson(portal, { secondFactor: true });
  return { person, values: () => ({ code: codeFor(portal, person) }) };
}

function invited({ portal, operation, people }, person) {
  const offer = { operationId: operation.id, email: person?.email ?? newAddress(), role: "viewer" };
  return {
    person,
    at: inviteToOperation(portal, people.owner, offer).link,
    values: { password: NEW_PASSWORD },
  };
}

function failedMail({ portal }) {
  transact(portal, () => {
    const id = queueMail(portal, { to: newAddress(), subject: "Sample", body: [] });
    portal.db.$client
      .prepare("UPDATE jobs SET state = 'failed', error = 'Refused.', finished_at = due_at WHERE id = ?")
      .run(id);
  });
}

/** Another farm of the same people, so that one form's work does not spoil the next one's scene. */
function newFarm({ portal, people }) {
  const farm = makeOperation(portal, people.owner);
  addMember(portal, farm, people.signer, "signer");
  return farm;
}

const GOATS = { id: "goats", site: "home", name: "Goats", weightLb: "150", current: "100", projected: "100" };

async function application(scene, state, more = {}) {
  const { portal, people } = scene;
  const id = makeDraft(portal, people.owner, newFarm(scene), {
    change: (answers) => ({ ...answers, ...more }),
  });
  await driveApplication(portal, id, state, { signer: people.owner, reviewer: people.reviewer });
  return id;
}

const reviewing =
  (state, rest = "", values = {}, more = {}) =>
  async (scene) => ({
    at: `/staff/review/${await application(scene, state, more)}${rest}`,
    values: { answerBy: addDays(scene.portal.today(), 45), ...values },
  });

/** The filing page of a signed application, after these forms were sent from it. */
const filing =
  (earlier, values = {}, more = {}) =>
  async (scene) => {
    const at = `/applications/${await application(scene, "submitted", more)}/filing`;
    const today = scene.portal.today();
    const dates = { filedOn: today, sentOn: today, due: addDays(today, 30) };
    for (const form of earlier)
      await send(scene, scene.people.owner, at, { ...dates, number: "1", request: "Say more.", ...form });
    return { at, values: { ...dates, ...values } };
  };
const FILED = { intent: "file" };
const EQUIVALENCY = { perHead: "0.1", basis: "Live weight." };

let permits = 0;
const newNumber = () => `WI-${9_200_001 + permits++}-01-0`;

/** A page of a farm with a permit, after this form was sent from another of its pages. */
const permitPage =
  (page, values = {}, [from, form] = []) =>
  async (scene) => {
    const { portal, people } = scene;
    const farm = newFarm(scene);
    const today = portal.today();
    addSamplePermit(portal, farm, { number: newNumber(), expires: addDays(today, 300) });
    const { id: permitId } = portal.db.$client
      .prepare("SELECT id FROM permits WHERE operation_id = ?")
      .get(farm.id);
    const key = `reissuance:${permitId}`;
    const at = (path) => `/operations/${farm.id}/${path.replace(":key", encodeURIComponent(key))}`;
    if (from)
      await send(scene, people.owner, at(from), { permitId, key, date: today, filedOn: today, ...form });
    return { at: at(page), values: { date: today, ...values } };
  };

const EXEMPT = { intent: "exempt", ceased: "yes", noDischarge: "yes", letterSent: "yes" };
const rowOf = (number, email = newAddress()) =>
  `${number},Sample Listed Farm,Dane,2026-06-01,2031-05-31,${email}`;
const permitsFile = () => new File([`${HEADER}\n${rowOf(newNumber())}`], "permits.csv");

/** A farm from the permit list, which nobody has claimed. */
function listedFarm({ portal }, email = newAddress()) {
  importRows(portal, rowOf(newNumber(), email));
  return claimableFarms(portal, { email })[0].id;
}

/** A change of the holder's address, which waits for a second member of staff. */
async function proposal(scene) {
  const at = `/operations/${listedFarm(scene)}/permit`;
  await send(scene, scene.people.administrator, at, { intent: "address", email: newAddress() });
  return at;
}

function numberClash(scene) {
  const number = newNumber();
  addSamplePermit(scene.portal, newFarm(scene), { number, expires: "2031-05-31" });
  importRows(scene.portal, rowOf(number));
}

/** An address that could claim a farm with people of its own, as release 1.0.0 allowed. */
function strayAddress(scene) {
  addMember(scene.portal, { id: listedFarm(scene) }, scene.people.preparer, "preparer");
}

const claimedExemption = async (scene) =>
  void (await permitPage("permit", {}, ["permit/exemption", EXEMPT])(scene));

/** The try's own page, after these forms were sent from it. */
const after =
  (...forms) =>
  async (scene) => {
    const at = await scene.at();
    for (const [role, form] of forms) await send(scene, scene.people[role], at, form);
    return { at };
  };

/** Attaches one more file in the try's application. @returns the file's page. */
async function attached({ portal, people, at }) {
  const [, , id] = (await at()).split("/");
  const file = { itemId: AERIAL, name: "another.pdf", content: await pdfSaying([newId()]) };
  const { documentId } = await attachFile(portal, people.owner, id, file);
  return `/applications/${id}/documents/${AERIAL}/${documentId}`;
}

async function removed(scene) {
  await send(scene, scene.people.owner, await attached(scene), { intent: "remove" });
}

const EVERY_BOX = { "*": "yes" };
const DENIED = { decision: "denied", reasons: "No." };

/**
 * By route and intent, what a form needs beyond its try in tests/access/routes: the `person` who sends it,
 * the address that it is `at`, what to do there `first`, and a `file` and `values` that the portal accepts.
 */
export const FORMS = {
  "/sign-in": ({ portal }) => ({ values: { email: makePerson(portal).email } }),
  "/sign-in/code"(scene) {
    const { person, values } = withSecondFactor(scene);
    const [name, value] = startSignIn(scene.portal, person, CLIENT, true).split(/[=;]/);
    return { cookie: { name, value }, values };
  },
  "/sign-up/finish": ({ portal }) => ({ at: issueLink(portal, "sign-up", { email: newAddress() }) }),
  "/reset-password/finish"({ portal }) {
    const { id: userId, email } = makePerson(portal);
    return { at: issueLink(portal, "reset-password", { email, userId }) };
  },
  "/account/email confirm"({ portal }) {
    const person = makePerson(portal);
    return { person, at: issueLink(portal, "change-email", { email: newAddress(), userId: person.id }) };
  },
  "/account/password": ({ portal }) => ({
    person: makePerson(portal),
    values: { newPassword: NEW_PASSWORD },
  }),
  "/account/second-factor turn-on": ({ portal }) => ({
    person: makePerson(portal),
    async values({ page }) {
      const secret = (await page.locator(".people-key").innerText()).replaceAll(" ", "");
      return { code: new TOTP({ secret }).generate({ timestamp: portal.now().getTime() }) };
    },
  }),
  "/account/second-factor renew": withSecondFactor,
  "/account/second-factor turn-off": withSecondFactor,
  "/operations/:id/people withdraw": (scene) => void invited(scene),
  "/invitations/:id accept": (scene) => invited(scene, makePerson(scene.portal)),
  "/invitations/:id decline": (scene) => invited(scene, makePerson(scene.portal)),
  "/invitations/:id create-account": (scene) => invited(scene, null),

  "/first-administrator"({ portal, people }) {
    for (const role of ["administrator", "new-staff"])
      updateUser(portal.db, people[role].id, { staffRole: null });
    people.administrator = makePerson(portal, { secondFactor: true });
    return { person: people.administrator, at: issueLink(portal, "first-administrator", { email: "" }) };
  },
  "/staff/people/:userId sign-out"({ portal, people }) {
    cookieFor(portal, people.viewer);
    return { at: `/staff/people/${people.viewer.id}` };
  },
  "/staff/people/:userId enable"({ portal, people }) {
    updateCredentials(portal.db, people.viewer.id, { disabled: true });
    return { at: `/staff/people/${people.viewer.id}` };
  },
  "/staff/jobs retry": failedMail,
  "/staff/jobs drop": failedMail,
  "/staff/people withdraw": ({ portal }) =>
    void inviteStaff(portal, null, { email: newAddress(), role: "reviewer" }),
  "/staff/people find": ({ people }) => ({ values: { email: people.owner.email } }),

  "/staff/queue": async (scene) => (await application(scene, "submitted"), { at: "/staff/queue" }),
  "/staff/review/:id mark": reviewing("in-review", "?item=form-3400-25", { comment: "Typed." }),
  "/staff/review/:id add-item": reviewing("in-review", "", { title: "Well log" }),
  "/staff/review/:id claim": reviewing("submitted"),
  "/staff/review/:id details": reviewing("in-review"),
  "/staff/review/:id equivalency": reviewing("in-review", "", EQUIVALENCY, { otherAnimals: [GOATS] }),
  async "/staff/review/:id/decide request-changes"(scene) {
    const made = await reviewing("in-review", "/decide", { early: "yes" })(scene);
    const item = { intent: "add-item", title: "Well log", request: "Send it.", part: "intake" };
    await send(scene, scene.people.reviewer, made.at.replace("/decide", ""), item);
    return made;
  },
  async "/staff/review/:id/decide complete"(scene) {
    const id = await application(scene, "in-review");
    markRestAdequate(scene.portal, scene.people.reviewer, id);
    return { at: `/staff/review/${id}/decide` };
  },
  "/staff/review/:id/decide reject": reviewing("in-review", "/decide"),
  "/staff/review/:id/decide reopen": reviewing("complete", "/decide"),
  "/staff/review/:id/decide more-time": reviewing("changes-requested", "/decide"),

  "/applications/:id/sign send": async (scene) => ({
    at: `/applications/${await application(scene, "draft")}/sign`,
  }),
  "/applications/:id/sign invite"({ portal }) {
    const person = makePerson(portal);
    const farm = createOperation(portal, person, {
      name: "Client (sample)",
      county: "Dane",
      forClient: true,
    });
    return { person, at: `/applications/${makeDraft(portal, person, farm)}/sign` };
  },
  "/applications/:id/sign code": async (scene) => ({
    at: `/applications/${await application(scene, "draft")}/sign`,
    values: { title: "Owner", certified: "yes" },
  }),
  async "/applications/:id/sign/confirm"(scene) {
    const { portal, people } = scene;
    const id = await application(scene, "draft");
    const statement = {
      seal: sealOf(portal, people.owner, id),
      title: "Owner",
      authority: "llc",
      certified: true,
    };
    const code = issueCode(portal, people.owner, id, statement);
    return { at: `/applications/${id}/sign/confirm`, values: { code, password: PASSWORD } };
  },
  "/applications/:id/submissions/:number/repudiate": async (scene) => ({
    at: `/applications/${await application(scene, "submitted")}/submissions/1/repudiate`,
  }),
  async "/applications/:id/respond details"(scene) {
    const made = await filing([FILED, { intent: "request", about: "animal-unit-details" }])(scene);
    return { at: made.at.replace(/filing$/, "respond") };
  },
  "/applications/:id/filing file": filing([]),
  "/applications/:id/filing clear": filing([FILED]),
  "/applications/:id/filing request": filing([FILED]),
  "/applications/:id/filing remove": filing([FILED, { intent: "request" }]),
  "/applications/:id/filing complete": filing([FILED]),
  "/applications/:id/filing equivalency": filing([FILED], EQUIVALENCY, { otherAnimals: [GOATS] }),
  "/applications/:id/filing correct": filing([FILED, { intent: "request" }]),
  "/applications/:id/filing take-back-complete": filing([FILED, { intent: "complete" }]),
  "/applications/:id/filing take-back-equivalency": filing(
    [FILED, { intent: "equivalency", animalType: "Goats", ...EQUIVALENCY }],
    {},
    { otherAnimals: [GOATS] },
  ),
  async "/applications/:id/filing take-back-answer"(scene) {
    const { at } = await filing([FILED, { intent: "request", about: "animal-unit-details" }])(scene);
    const [{ id: request }] = listRequests(scene.portal.db, at.split("/")[2]);
    const answer = {
      intent: "details",
      request,
      response: "By head count.",
      answeredOn: scene.portal.today(),
    };
    await send(scene, scene.people.owner, at.replace(/filing$/, "respond"), answer);
    return { at };
  },
  "/applications/:id/filing amend": filing([FILED]),
  "/applications/:id/filing keep": filing([FILED, { intent: "amend" }]),

  "/operations/:id/permit reopen": permitPage("permit", {}, ["deadlines/:key", { intent: "sent" }]),
  "/operations/:id/permit reinstate": permitPage("permit", {}, [
    "permit/end",
    { intent: "end", note: "Sold." },
  ]),
  "/operations/:id/permit cancel-owner": permitPage("permit", {}, [
    "permit/owner",
    { intent: "new-owner", name: "Sample Buyer", email: "buyer@example.com" },
  ]),
  "/operations/:id/permit/new record": (scene) => ({
    at: `/operations/${newFarm(scene).id}/permit/new`,
    values: { number: newNumber(), effective: "2026-06-01", expires: "2031-05-31" },
  }),
  "/operations/:id/permit/change change": permitPage("permit/change", { maxAnimalUnits: "2000" }),
  "/operations/:id/permit/end end": permitPage("permit/end", { note: "Sold." }),
  "/operations/:id/permit/end remove": permitPage("permit/end", { sure: "yes" }),
  "/operations/:id/permit/exemption exempt": permitPage("permit/exemption", EXEMPT),
  "/operations/:id/permit/owner new-owner": permitPage("permit/owner"),
  "/operations/:id/deadlines/:key sent": permitPage("deadlines/:key"),
  async "/operations/:id/deadlines/:key drop"(scene) {
    const farm = newFarm(scene);
    makeDraft(scene.portal, scene.people.owner, farm);
    const { key } = farmDeadlines(scene.portal, scene.people.owner, farm.id).deadlines[0];
    return { at: `/operations/${farm.id}/deadlines/${encodeURIComponent(key)}` };
  },
  "/operations/:id/permit withdraw-exemption": permitPage("permit", {}, ["permit/exemption", EXEMPT]),
  "/operations/:id/permit address": (scene) => ({ at: `/operations/${listedFarm(scene)}/permit` }),
  async "/operations/:id/permit reject-proposal"(scene) {
    const { at } = await permitPage("permit")(scene);
    const sale = {
      intent: "new-owner",
      name: "Sample Buyer",
      email: newAddress(),
      date: scene.portal.today(),
    };
    await send(scene, scene.people.reviewer, `${at}/owner`, sale);
    return { at };
  },
  "/operations/:id/log/structures": () => ({ values: { "markLevel.feet": "9", until: "" } }),
  "/operations/:id/log/import": () => ({ values: { pasted: "" } }),
  async "/operations/:id/permit/papers remove"(scene) {
    await send(scene, scene.people.owner, await scene.at(), {
      intent: "add",
      title: "Sample",
      due: "2030-01-15",
    });
  },
  "/claim": (scene) => void listedFarm(scene, scene.people.owner.email),
  async "/applications/:id/reuse"(scene) {
    const { portal, people } = scene;
    const operation = newFarm(scene);
    const id = await makeFinal(portal, { preparer: people.owner, operation });
    await driveApplication(portal, id, "submitted", { signer: people.owner, reviewer: people.reviewer });
    addSamplePermit(portal, operation, { number: newNumber(), expires: addDays(portal.today(), 300) });
    return {
      at: `/applications/${startReissuance(portal, people.owner, operation.id)}/reuse`,
      values: EVERY_BOX,
    };
  },
  "/staff/permits/decisions confirm": async (scene) => void (await proposal(scene)),
  "/staff/permits/decisions reject": async (scene) => void (await proposal(scene)),
  "/staff/permits/decisions same-farm": numberClash,
  "/staff/permits/decisions wrong-number": numberClash,
  "/staff/permits/decisions keep-address": strayAddress,
  "/staff/permits/decisions remove-address": strayAddress,
  "/staff/permits/decisions accept-exemption": claimedExemption,
  "/staff/permits/decisions withdraw-exemption": claimedExemption,
  "/staff/permits/import": () => ({ file: permitsFile() }),
  "/staff/permits/import confirm": () => ({
    async first(page) {
      await chooseFile(page, permitsFile());
      await page.getByRole("button", { name: "Check the file" }).click();
      await page.getByText("1 permit to import").waitFor();
    },
  }),

  "/applications/:id/fields/import import": () => ({
    async first(page) {
      await page.locator("[name=pasted]").fill("field,acres\nPasted,12");
      await page.locator("main form button[type=submit]").click();
      await page.locator("button[value=import]").waitFor();
    },
  }),
  "/operations/:id/notices/draft": () => ({ intent: "cropland" }),
  "/operations/:id/notices/:noticeId issue"({ portal, people, operation: { id } }) {
    const noticeId = addNotice(portal, people.reviewer, id, {
      subject: "livestock",
      status: "drafted",
      answers: NOTICE,
    });
    return { at: `/operations/${id}/notices/${noticeId}` };
  },
  "/operations/:id/notices/:noticeId reopen": after([
    "owner",
    { intent: "complied", compliedOn: NOTICES_TODAY },
  ]),
  "/operations/:id/notices/:noticeId/answers/:page": () => ({ values: { receivedOn: "11/18/2026" } }),
  "/applications/:id/variances decide": () => ({ values: DENIED }),

  "/start replace"({ portal, people, operation }) {
    makeDraft(portal, people.owner, operation);
    return { at: `/start?kind=preliminary&dairy-cows=700&operation=${operation.id}` };
  },
  async "/applications/:id/documents/:itemId confirm"(scene) {
    await attached(scene);
    return { values: EVERY_BOX };
  },
  "/applications/:id/documents undo": removed,
  "/applications/:id/documents delete": removed,
  "/applications/:id/documents/:itemId undo": removed,
  "/applications/:id/documents/:itemId delete": removed,
  "/applications/:id/documents/:itemId/:documentId move-up": async (scene) => ({ at: await attached(scene) }),
};
