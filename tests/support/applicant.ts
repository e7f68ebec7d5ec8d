import { startApplication } from "#server/applications";
import { sampleAnswers } from "#forms";
import { withoutMaps } from "../filings/support.ts";
import { cookieFor, makeOperation, makePerson, PASSWORD } from "./people.ts";

/** A farm's owner with a draft whose questions are all answered, and what their browser would send for it. */
export function makeApplicant(portal, { kind = "final", name = "Sample Dairy (sample)" } = {}) {
  const person = makePerson(portal);
  const operation = makeOperation(portal, person, { name });
  const answers = sampleAnswers({ kind, name });
  const id = withoutMaps(
    portal,
    startApplication(portal, person, { operationId: operation.id, kind, answers }),
  );
  const cookie = cookieFor(portal, person);
  const send = (server, path, form) => server.request(`/applications/${id}/${path}`, { cookie, form });

  return {
    id,
    person,
    operation,
    cookie,
    send,
    autosave: (server, parentCompany) => send(server, "autosave/operation", { parentCompany }),
    upload(server, fileName, content) {
      const form = new FormData();
      form.set("files", new Blob([content]), fileName);
      return send(server, "uploads/supporting-documents", form);
    },
    assemble: (server) => send(server, "package", {}),
    /** @returns the seal of what is to be signed. */
    async askForCode(server) {
      const page = await (await send(server, "sign")).text();
      const [, seal] = /name="seal" value="([^"]+)"/.exec(page);
      const statement = { intent: "code", seal, authority: "llc", title: "Owner", certified: "yes" };
      const { status } = await send(server, "sign", statement);
      if (status !== 302) throw new Error(`Asking for a signing code gave status ${status}.`);
      return seal;
    },
    sign: (server, seal, code) => send(server, "sign/confirm", { seal, code, password: PASSWORD }),
  };
}
