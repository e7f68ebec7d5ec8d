import { expect, test } from "vitest";
import { can } from "#lib/access";

const ABILITIES = [
  "view",
  "view-record",
  "prepare",
  "sign",
  "record-permit",
  "manage",
  "review",
  "administer",
  "log",
];
const member = (role, caretaker = false) => [{ staffRole: null }, { role, caretaker }];

test.each([
  ["owner", member("owner"), "view view-record prepare sign record-permit manage log"],
  ["signer", member("signer"), "view view-record prepare sign record-permit log"],
  ["preparer", member("preparer"), "view view-record prepare record-permit log"],
  [
    "consultant before the handover",
    member("preparer", true),
    "view view-record prepare record-permit manage log",
  ],
  ["viewer", member("viewer"), "view view-record"],
  ["worker", member("worker"), "log"],
  ["reviewer", [{ staffRole: "reviewer" }], "view-record record-permit review"],
  ["administrator", [{ staffRole: "administrator" }], "view-record record-permit review administer"],
  ["stranger", [{ staffRole: null }], ""],
])("%s", (_name, [person, standing], expected) => {
  expect(ABILITIES.filter((ability) => can(person, ability, standing)).join(" ")).toBe(expected);
});
