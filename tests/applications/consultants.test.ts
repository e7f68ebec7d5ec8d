import { describe, expect, test } from "vitest";
import { readApplication } from "#db/applications";
import { withoutEntry } from "#forms/engine";
import {
  addressAfter,
  askConsultant,
  askPage,
  assessStored,
  countQuestions,
  deleteDraft,
  dropQuestion,
  editApplication,
  listAction,
  questionsFor,
  requireApplication,
  savePage,
  startApplication,
  taskListOf,
  waitingFor,
} from "#server/applications";
import { firmForm, removeMember, saveFirm, sentInvitations } from "#server/people";
import { dairy } from "../forms/support.ts";
import { addMember, makeOperation, makePerson } from "../support/people.ts";
import { queuedMail, testPortal } from "../support/portal.ts";

async function practice() {
  const portal = await testPortal();
  const consultant = makePerson(portal);
  function client(name, changes, hasConsultant = true) {
    const owner = makePerson(portal);
    const farm = makeOperation(portal, owner, { name });
    if (hasConsultant) addMember(portal, farm, consultant, "preparer");
    const answers = () => dairy(changes).answers;
    const { id } = startApplication(portal, owner, { operationId: farm.id, kind: "final", answers });
    const ask = (address, questions, more = {}) =>
      askConsultant(
        portal,
        owner,
        { id, ...address },
        { note: "", email: null, chosen: (box) => questions.includes(box.split(":")[2]), ...more },
      );
    return { id, owner, farm, ask };
  }
  const listed = (person = consultant) =>
    questionsFor(portal, person).flatMap(({ farm, questions }) =>
      questions.map(({ question }) => `${farm} ${question}`),
    );
  return { portal, consultant, client, listed };
}

const PLAN = { page: "nutrient-plan" };
const HEIFER_SITE = { page: "location", entry: "heifers" };

describe("Ask my consultant", () => {
  test("gives one list across clients, and a question leaves it once its answer holds", async () => {
    const { portal, consultant, client, listed } = await practice();
    const [a, b] = [client("A", { planAu: "" }), client("B", { "sites/heifers": { section: "" } })];
    a.ask(PLAN, ["planAu"], { note: "It is in your plan." });
    b.ask(HEIFER_SITE, ["section"]);
    expect(listed().sort()).toEqual(["A planAu", "B section"]);
    expect(listed(a.owner)).toEqual(["A planAu"]);
    expect(countQuestions(portal, consultant)).toEqual({ toAnswer: 2, own: 0 });
    expect(questionsFor(portal, b.owner)[0].questions[0].to).toBe(
      `/applications/${b.id}/questions/location/heifers?from=questions#section`,
    );

    const answer = (section) => savePage(portal, consultant, b.id, HEIFER_SITE, { typed: { section } });
    answer("37");
    expect(listed()).toContain("B section");
    answer("12");
    expect(listed()).toEqual(["A planAu"]);
    removeMember(portal, a.owner, { operationId: a.farm.id, userId: consultant.id });
    expect(listed()).toEqual([]);
  });

  test("lets the farmer go past the question, but not the consultant", async () => {
    const { portal, consultant, client } = await practice();
    const { id, owner, ask } = client("A", { planAu: "" });
    const next = (person) =>
      addressAfter({ portal, person }, readApplication(portal.db, id), "questions/owner");
    expect(next(owner)).toMatch(/nutrient-plan$/);
    ask(PLAN, ["planAu"]);
    expect(next(owner)).toMatch(/documents$/);
    expect(next(consultant)).toMatch(/nutrient-plan$/);
  });

  test.each([
    [{ "land/own": { acres: "" } }, "acres"],
    [{ land: [] }, "land.none"],
  ])("holds up neither a table nor the task list, case %#", async (changes, question) => {
    const { portal, consultant, client } = await practice();
    const { id, owner, ask } = client("A", changes);
    ask({ page: "lists", entry: "land" }, [question]);
    const application = requireApplication(portal, owner, "prepare", id);
    const next = (person) =>
      taskListOf(
        portal,
        application,
        assessStored(portal, application),
        waitingFor(portal, person, application),
      ).next.title;
    expect([next(owner), next(consultant)]).toEqual(["Documents", "Spreading land"]);

    const sent = new FormData();
    sent.set("intent", "continue-wide");
    const url = new URL(`http://localhost/applications/${id}/lists/land`);
    const answer = await listAction({ portal, person: owner, id, application }, "land", url)(sent);
    expect(answer.headers.get("location")).toBe(`/applications/${id}/documents`);
  });

  test("takes an empty list and a doubtful answer too, and mails only once", async () => {
    const { portal, consultant, client, listed } = await practice();
    const { id, ask } = client("A", { structures: [] });
    ask({ page: "lists", entry: "structures" }, ["structures.none"]);
    ask({ page: "operation" }, ["entityType"]);
    expect(listed()).toEqual(["A entityType", "A structures.none"]);
    expect(queuedMail(portal).map(({ to, subject }) => [to, subject])).toEqual([
      [consultant.email, "Questions for you from A"],
    ]);
    dropQuestion(portal, consultant, { applicationId: id, entryId: "", question: "entityType" });
    expect(listed()).toEqual(["A structures.none"]);
    expect(() => ask(PLAN, [])).toThrow("Check at least one question");
  });

  test("forgets the questions of a removed site and of a deleted draft", async () => {
    const { portal, client, listed } = await practice();
    const { id, owner, ask } = client("A", { planAu: "", "sites/heifers": { section: "" } });
    ask(HEIFER_SITE, ["section"]);
    ask(PLAN, ["planAu"]);
    editApplication(portal, owner, id, ({ answers }) => ({
      answers: withoutEntry(answers, "sites", "heifers"),
    }));
    expect(listed()).toEqual(["A planAu"]);
    deleteDraft(portal, owner, id);
    expect(portal.db.$client.prepare("SELECT * FROM asked_questions").all()).toEqual([]);
  });

  test("leads a farm with no consultant to invite one", async () => {
    const { portal, client } = await practice();
    const { id, owner, farm, ask } = client("A", { planAu: "" }, false);
    const page = () => askPage(portal, owner, requireApplication(portal, owner, "prepare", id), PLAN);
    expect(page()).toMatchObject({ consultants: [], invited: [], mayInvite: true });
    ask(PLAN, ["planAu"], { email: "new@example.com" });
    expect(sentInvitations(portal, farm.id)).toMatchObject([{ email: "new@example.com", role: "preparer" }]);
    expect(page().invited).toEqual(["new@example.com"]);
  });
});

describe("a firm's profile", () => {
  const PROFILE = {
    firm: "Sample Agronomy",
    firmPhone: "608-555-0100",
    consultantName: "Sample Planner",
    engineerName: "Sample Engineer",
    engineerFirm: "Sample Engineering",
  };

  test("names its planner and engineer in a new application, and never in place of the farm's own", async () => {
    const { portal, consultant } = await practice();
    saveFirm(portal, consultant, firmForm.parse(PROFILE));
    const farm = makeOperation(portal, makePerson(portal));
    addMember(portal, farm, consultant, "preparer");
    const start = (kind) => startApplication(portal, consultant, { operationId: farm.id, kind });

    const { id, answers } = start("preliminary");
    expect(answers).toMatchObject({
      consultantName: "Sample Planner",
      consultantFirm: "Sample Agronomy",
      consultantPhone: "608-555-0100",
      engineerFirm: "Sample Engineering",
    });
    expect(answers.engineerPhone, "the phone of another firm").toBeUndefined();

    savePage(
      portal,
      consultant,
      id,
      { page: "advisers" },
      { typed: { engineerName: "Sample Other", engineerFirm: "" } },
    );
    const final = start("final").answers;
    expect([final.engineerName, final.engineerFirm]).toEqual(["Sample Other", undefined]);
  });

  test("refuses what the application would refuse", () => {
    const { error } = firmForm.safeParse({ firmPhone: "555-0100", engineerEmail: "engineer" });
    expect(error.issues.map(({ path }) => path[0])).toEqual(["firmPhone", "engineerEmail"]);
  });
});
