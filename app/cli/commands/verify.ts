import { verifyPortal } from "#server/backup";
import { plural } from "#lib/core";
import type { Command } from "../command.ts";
import { withPortal } from "../with-portal.ts";

export default {
  summary: "Find any altered or missing submission, log entry, file or audit event",
  async run(call) {
    const found = await withPortal(call, verifyPortal, { existing: true });
    const checked = `${plural(found.submissions, "submission")}, ${plural(found.files, "file")}, ${plural(found.logEntries, "log entry", "log entries")} and ${plural(found.events, "audit event")}`;
    const lines = [
      ...found.problems,
      `Checked ${checked}: ${found.ok ? "all are whole" : plural(found.problems.length, "problem")}.`,
      found.auditHead && `The audit log's newest hash is ${found.auditHead}.`,
    ];
    return { json: found, text: lines.join("\n"), found: !found.ok };
  },
} satisfies Command;
