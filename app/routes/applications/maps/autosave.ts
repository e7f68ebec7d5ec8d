import { autosaveAction } from "#server/applications";
import { readMapEdits, saveMap } from "#server/applications/maps";
import type { Route } from "./+types/autosave";

export const action = autosaveAction(({ portal, person, id }, sent, { params: { site } }: Route.ActionArgs) =>
  saveMap(portal, person, id, site, readMapEdits(sent, site)),
);
