import { startApplication } from "#server/applications";
import { addMember, makeOperation, makePerson } from "../support/people.ts";

const MEMBERS = ["owner", "signer", "preparer", "viewer"];
const STAFF = ["reviewer", "administrator"];
/** `stranger` owns another farm. `revoked` owned this one, and is still signed in. */
const SIGNED_IN = [...MEMBERS, "worker", ...STAFF, "stranger", "revoked"];

/** Who may, written out here so that the test does not take the portal's word for it. */
export const WHO = {
  anyone: [...SIGNED_IN, "visitor", "new-staff"],
  /** Even staff who have yet to set up their second factor. */
  "own-account": [...SIGNED_IN, "new-staff"],
  "signed-in": SIGNED_IN,
  view: MEMBERS,
  "view-record": [...MEMBERS, ...STAFF],
  prepare: ["owner", "signer", "preparer"],
  sign: ["owner", "signer"],
  "record-permit": ["owner", "signer", "preparer", ...STAFF],
  log: ["owner", "signer", "preparer", "worker"],
  manage: ["owner"],
  review: STAFF,
  administer: ["administrator"],
  nobody: [],
};

type Scene = ReturnType<typeof setScene>;
type Who = keyof typeof WHO | string[];
type FromScene<Value> = Value | ((scene: Scene, actor: string) => Value | Promise<Value>);

/** `at` is the address. It may be left out when the route's pattern has no parameter, or only a farm's id. */
export const get = (who: Who, at?: FromScene<string>) => ({ method: "GET", who, at });

/**
 * One for each thing that the action does. The form need not be valid: a 400 shows that the person was let
 * in. Both `form` and `at` are asked again for each actor, so they can make whatever the action uses up.
 */
export const post = (
  who: Who,
  form: FromScene<Record<string, string> | FormData> = {},
  at?: FromScene<string>,
) => ({ method: "POST", who, at, form });

/** Makes something once for each scene. Every feature's file has a scene of its own. */
export function once<Value>(make: (scene: Scene) => Value): (scene: Scene) => Value {
  const made = new WeakMap();
  return (scene) => (made.has(scene) ? made : made.set(scene, make(scene))).get(scene);
}

/** A farm with someone in every role. Its name must never reach anyone who is refused. */
export function setScene(portal) {
  const operation = makeOperation(portal, undefined, { name: "Guarded Acres (sample)" });
  const person = (role, more = {}) => makePerson(portal, { name: `Sample ${role}`, ...more });
  const people = {
    ...Object.fromEntries(
      [...MEMBERS, "worker"].map((role) => [role, addMember(portal, operation, person(role), role)]),
    ),
    ...Object.fromEntries(STAFF.map((staffRole) => [staffRole, person(staffRole, { staffRole })])),
    "new-staff": person("new staff", { staffRole: "administrator", secondFactor: false }),
    stranger: person("stranger"),
    revoked: addMember(portal, operation, person("revoked"), "owner"),
  };
  const operationId = makeOperation(portal, people.stranger, { name: "Another Farm (sample)" }).id;
  const applicationId = startApplication(portal, people.stranger, { operationId, kind: "final" }).id;
  return { portal, operation, people, strangers: { operations: operationId, applications: applicationId } };
}
