import { renewsPermit } from "./filing-types.ts";
import { answeredItem, documentItem, needlessItem, type Requirement } from "./items.ts";
import type { ChecklistFacts, ChecklistItem, Confirmation, FacilityFacts } from "./types.ts";

const TO_SCALE: Confirmation = { id: "to-scale", label: "It is drawn to scale" };
const EXISTING_APART: Confirmation = {
  id: "existing-apart",
  label: "Existing features are clearly set apart from proposed ones",
};
const DESCRIBED: Confirmation = { id: "described", label: "Each facility on it is described" };
const SITE_MARKED: Confirmation = { id: "site-marked", label: "The site is marked on it" };

export const GROUPS = {
  maps: "Location maps",
  housing: "Housing and feed storage",
  storage: "Manure storage and treatment",
  system: "Runoff control, wells and spreading systems",
  area: "Outside lots and ancillary areas",
};

const SUBDIVISION = { housing: 2, storage: 3, system: 4, area: 5 };
type Family = keyof typeof SUBDIVISION;

export function citationFor(facts: ChecklistFacts, family: Family): string {
  return renewsPermit(facts) ? "NR 243.12(2)(b)3" : `NR 243.12(2)(a)${SUBDIVISION[family]}`;
}

function aerialPhoto(facts: ChecklistFacts, site: ChecklistFacts["sites"][number]): Requirement {
  const changesMarked = { id: "changes-marked", label: "Any proposed changes to the site are marked" };
  return {
    group: GROUPS.maps,
    sort: "map",
    siteId: site.id,
    citation: renewsPermit(facts) ? "NR 243.12(2)(b)2" : "NR 243.12(2)(a)1",
    id: `aerial-map.${site.id}`,
    title: `Aerial photograph: ${site.name}`,
    description:
      "An aerial photograph that shows where the site is. A print from your county's online map will do.",
    confirmations: renewsPermit(facts) ? [SITE_MARKED, changesMarked] : [SITE_MARKED],
  };
}

/** The rule asks only for the forms. DNR's own instructions add the map, and form version 1 left it optional. */
export function sitePhotoItems(facts: ChecklistFacts): ChecklistItem[] {
  const asked = facts.needsSiteMaps
    ? {
        description:
          "DNR asks for a map of each site before it visits, with existing and proposed structures told apart. Mark them on an aerial photograph, such as a print from your county's online map.",
        confirmations: [SITE_MARKED, EXISTING_APART],
      }
    : {
        description:
          "DNR usually asks for a map of each site before it visits. The final application needs it.",
        required: false,
      };
  return facts.sites.map((site) => documentItem({ ...aerialPhoto(facts, site), ...asked }, facts));
}

export function mapItems(facts: ChecklistFacts): ChecklistItem[] {
  return facts.sites.flatMap((site) => {
    const aerial = aerialPhoto(facts, site);
    const soil: Requirement = {
      ...aerial,
      id: `soil-map.${site.id}`,
      title: `Soil survey map: ${site.name}`,
      description:
        "A soil survey map that shows where the site is, such as one from the NRCS Web Soil Survey.",
      // A reissuance needs "maps such as" these; a first issuance needs "maps including" both.
      required: !renewsPermit(facts),
      confirmations: [SITE_MARKED],
    };
    return [aerial, soil].map((each) => documentItem(each, facts));
  });
}

const PREDATES = "predates.";

/** Kept among a drawing's confirmations, to note that this facility was added after it was attached. */
export const predates = (facilityId: string): string => PREDATES + facilityId;
export const isPredatesNote = (confirmed: string): boolean => confirmed.startsWith(PREDATES);

/** The id of the checklist item whose drawing must show this facility. */
export function drawingFor({ family, siteId }: FacilityFacts): string | undefined {
  if (family === "housing") return siteId && `site-drawing.${siteId}`;
  return family && FAMILY_DRAWINGS[family].id;
}

/** A drawing also asks about each facility that was added after all of its files. */
function drawingItem(requirement: Requirement, facts: ChecklistFacts): ChecklistItem {
  const files = facts.attachments.filter(({ itemId }) => itemId === requirement.id);
  const added = facts.facilities
    .filter((facility) => files.length > 0 && drawingFor(facility) === requirement.id)
    .filter(({ id }) => files.every(({ confirmed }) => confirmed.includes(predates(id))))
    .map(({ id, name }) => ({ id: `shows.${id}`, label: `It shows ${name}, which was added later` }));
  return documentItem(
    { ...requirement, confirmations: [...(requirement.confirmations ?? []), ...added] },
    facts,
  );
}

export function siteDrawingItems(facts: ChecklistFacts): ChecklistItem[] {
  const areas = { id: "production-area", label: "The production area and ancillary areas are outlined" };
  return facts.sites.map((site) =>
    drawingItem(
      {
        id: `site-drawing.${site.id}`,
        title: `Site drawing: ${site.name}`,
        description: "A scaled drawing of the animal housing, feed storage and other raw material storage.",
        citation: citationFor(facts, "housing"),
        group: GROUPS.housing,
        sort: "drawing",
        siteId: site.id,
        confirmations: [TO_SCALE, renewsPermit(facts) ? DESCRIBED : areas, EXISTING_APART],
      },
      facts,
    ),
  );
}

const FAMILY_DRAWINGS = {
  storage: { id: "storage-drawing", of: "manure and wastewater storage, composting and treatment" },
  system: { id: "systems-drawing", of: "runoff control, monitoring, wells and spreading systems" },
  area: { id: "areas-drawing", of: "outside lots and ancillary areas" },
};

/** The one description and drawing that covers every facility of a family. */
export function familyDrawingItem(
  facts: ChecklistFacts,
  family: keyof typeof FAMILY_DRAWINGS,
  members: FacilityFacts[],
): ChecklistItem {
  const { id, of } = FAMILY_DRAWINGS[family];
  const sizeShown = { id: "size-and-place", label: "It shows each area's size and location" };
  const requirement: Requirement = {
    id,
    title: `Drawing of ${of}`,
    description: `A description and scaled drawing of: ${members.map(({ name }) => name).join("; ")}.`,
    citation: citationFor(facts, family),
    group: GROUPS[family],
    sort: "drawing",
    confirmations: [TO_SCALE, DESCRIBED, family === "area" ? sizeShown : EXISTING_APART],
  };
  if (members.length > 0) return drawingItem(requirement, facts);
  if (facts.inventoryDone) return needlessItem(requirement, "The application lists none of these.");
  return answeredItem({ ...requirement, description: "Whether this is needed depends on your answers." }, [
    "List your structures, facilities and lots, or say that there are none.",
  ]);
}
