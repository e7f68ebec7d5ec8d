import { FACILITIES, MANURE, SITES } from "../3400-25/index.ts";
import { WORKSHEET } from "../3400-25a/index.ts";
import type { Form, Reader, Section } from "../engine/index.ts";
import { inventoryOf, type Facility } from "../facts.ts";
import { prose } from "../standards/questions.ts";
import { STANDARDS_SECTIONS } from "../standards/sections.ts";
import { filer, without } from "./filer.ts";

/** What is to be built or changed, needs DNR's review, and has not had its plans sent yet. */
export function toBuild(farm: Reader): Facility[] {
  const { structures, facilities } = inventoryOf(farm);
  return [...structures, ...facilities].filter(
    ({ reviewable, stage, plansSentOn }) =>
      reviewable && (stage === "proposed" || stage === "modified") && !plansSentOn,
  );
}

const PROJECT: Section = {
  id: "project",
  title: "What you will build",
  part: "filing",
  pages: [
    {
      id: "project",
      title: "What you will build",
      intro:
        "These plans cover each structure or facility that you list as proposed, or with a proposed change, and whose plans DNR does not have yet.",
      citation: "NR 243.15(1)(a)3",
      check: (farm) =>
        toBuild(farm).length > 0
          ? undefined
          : "Nothing is listed to be built. From the task list, add it under “Manure” or “Other facilities” as proposed, or mark what you will change.",
      questions: [
        prose("projectSummary", "What will be built or changed, and why?"),
        prose("projectMeetsRules", "How will it meet NR 243.13 and the storage rules?", {
          hint: "Your engineer's design report usually says. You can name its pages.",
        }),
      ],
    },
  ],
};

const FILER: Section = {
  id: "contacts",
  title: "Contacts",
  part: "filing",
  pages: [filer("engineerName", "engineerFirm", "engineerPhone", "engineerEmail")],
};

/** The days of storage afterward rest on the whole farm, so it is described as in a permit application. */
export const BUILDING_PLANS: Form = {
  version: 1,
  sections: [
    FILER,
    SITES,
    without(WORKSHEET, "expected-size"),
    MANURE,
    FACILITIES,
    PROJECT,
    ...STANDARDS_SECTIONS,
  ],
};
