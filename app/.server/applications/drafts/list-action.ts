import { data, href, redirect } from "react-router";
import { z } from "zod";
import { mostEntries, readAnswers } from "#forms";
import { listPath, noneKey, problemWithList } from "#forms/engine";
import { field, form, importForm, transact, type Previewed, type Refused } from "#server/platform";
import { waitingFor } from "../asking/open-questions.ts";
import { stateNone } from "./change-list.ts";
import { findList } from "./find-screen.ts";
import { addressAfter } from "./go-on.ts";
import { pageToFix, readRows, saveRows, tableView, type TableView } from "./list-table.ts";
import type { OpenApplication } from "./open-application.ts";
import { rowsImport, type RowsPreview } from "./rows-import.ts";

type Sent<Body> = ReturnType<typeof data<Body>>;
type Answer = Response | Refused | Sent<Previewed<RowsPreview>> | Sent<{ table: TableView }>;

const listForm = z.object({ intent: field.optionalText(), none: field.checkbox() });

/** Answers both forms of a list's page: its table, and its pasted rows. */
export function listAction(
  opened: OpenApplication,
  listId: string,
  url: URL,
): (sent: FormData) => Promise<Answer> {
  const { portal, person, id, application } = opened;
  const [list, today] = [findList(application, listId), portal.today()];
  const page = Number(url.searchParams.get("page")) || 1;
  const at = (query: Record<string, string>): Response =>
    redirect(`${url.pathname}?${new URLSearchParams(query).toString()}`);

  async function paste(sent: FormData): Promise<Answer> {
    const answer = await importForm(rowsImport(portal, person, application, list))(sent);
    return "added" in answer ? redirect(url.pathname) : answer;
  }

  async function save(sent: FormData): Promise<Answer> {
    const rows = readRows(sent, list);
    const saved = await form(listForm, ({ intent, none }) =>
      transact(portal, () => {
        const { conflicts } = saveRows(portal, person, id, list.id, rows);
        return { intent, conflicts, now: { id, ...stateNone(portal, person, id, list.id, none) } };
      }),
    )(sent);
    if ("data" in saved) {
      const table = tableView(application, list, today, {
        page,
        sent: { rows, problems: saved.data.problems },
      });
      return data({ table }, saved.init ?? undefined);
    }
    const { intent, conflicts, now } = saved;
    if (conflicts.length > 0)
      return data({ table: tableView(now, list, today, { page, sent: { rows, conflicts } }) }, 409);
    if (intent === "stay") return at({ page: String(page) });
    if (intent.startsWith("page-")) return at({ page: intent.slice("page-".length) });
    if (intent === "ask")
      return redirect(href("/applications/:id/ask/:page/:entry?", { id, page: "lists", entry: list.id }));
    // The blank row is on the last page.
    if (intent === "add-row") return at({ page: String(mostEntries(list)) });

    const waiting = waitingFor(portal, person, now);
    const empty = problemWithList(list, readAnswers(now));
    if (empty && !waiting("", noneKey(list))) {
      const problems = [{ field: list.none && "none", message: empty.message }];
      return data({ table: tableView(now, list, today, { page, sent: { rows, problems } }) }, 400);
    }
    const toFix = intent === "continue-wide" ? pageToFix(now, list, today, waiting) : undefined;
    if (toFix) return at({ page: String(toFix), check: "1" });
    const next = addressAfter(opened, now, listPath(list), intent);
    // What is left to answer here has no column, so it is on the entry's own page.
    return redirect(next === url.pathname ? addressAfter(opened, now, listPath(list)) : next);
  }

  return (sent) => (["file", "pasted", "source"].some((name) => sent.has(name)) ? paste(sent) : save(sent));
}
