import {
  autosaveAction,
  findList,
  findScreen,
  readPage,
  readRows,
  savePage,
  saveRows,
} from "#server/applications";
import type { Route } from "./+types/autosave";

export const action = autosaveAction(
  ({ portal, person, id, application }, sent, { params }: Route.ActionArgs) => {
    const { page, entry = "" } = params;
    if (page === "lists")
      return saveRows(portal, person, id, entry, readRows(sent, findList(application, entry))).conflicts;
    return savePage(portal, person, id, params, readPage(sent, findScreen(application, params).page))
      .conflicts;
  },
);
