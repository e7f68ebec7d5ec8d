import { readField } from "#lib/standards";
import type { List, Question, QuestionId, Reader } from "../engine/index.ts";
import { fieldPage } from "./field-pages.ts";

/** What every field is asked. The rest depends on its answers, and is on its own pages. */
const HEADINGS = {
  field: "Name",
  acres: "Acres",
  soil_loss: "Soil loss (tons/ac)",
  tolerable_loss: "T (tons/ac)",
  tillage_setback_ft: "Tillage setback (ft)",
  setback_cover_pct: "Cover in the setback (%)",
  silurian_depth_ft: "Depth to Silurian bedrock (ft)",
};

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

function checkName(name: string, field: Reader): string | undefined {
  const first = field.entries("fields").find((each) => sameName(each.name, name));
  return first && first.id !== field.id ? "Another field has this name. Give each its own." : undefined;
}

/** The library, not the form, judges what is typed. */
function cellFor({ id, label, hint }: Question): Question {
  if (id === "field") return { id, type: "text", label, hint, check: checkName };
  const check = (typed: string): string | undefined =>
    readField({ [id]: typed }).problems[id]?.replace(/^.*?: /, "");
  return { id, type: "text", label, hint, optional: true, check };
}

const page = fieldPage({ id: "soil", title: "Fields", keys: Object.keys(HEADINGS) }, {});

export const FIELD_TABLE: Pick<List, "columns" | "cells"> = {
  columns: Object.fromEntries(
    Object.entries(HEADINGS).map(([id, heading]) => [id as QuestionId, [heading] as const]),
  ),
  cells: { ...page, questions: page.questions.map(cellFor) },
};
