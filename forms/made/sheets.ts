import { filingType, renewsPermit } from "#lib/completeness";
import { InputError } from "#lib/core";
import { frameOf, type SheetFeature, type SitePlan } from "#lib/sheets";
import type { FormReader } from "../engine/index.ts";
import { shapesOf, siteMaps, type MapFeature, type SiteMap } from "../map/index.ts";
import type { Content, MadeDocument, Needs, Paper } from "./declaration.ts";
import { describeEntry, legalDescription } from "./site-descriptions.ts";
import { listed, needing, shown, unanswered } from "./wording.ts";

const CAVEAT =
  "Made by the CAFO permit portal from shapes traced by the applicant. It is not a survey, and not an engineer's plan.";

const FAMILY_SHEETS = {
  storage: { id: "storage-drawing", title: "Manure storage and treatment" },
  system: { id: "systems-drawing", title: "Runoff control, wells and spreading systems" },
  area: { id: "areas-drawing", title: "Outside lots and ancillary areas" },
};

type Test = (feature: MapFeature) => boolean;

const entryOf = (farm: FormReader, list: string, id: string): FormReader =>
  farm.entries(list).find((entry) => entry.id === id) ?? farm;

function planOf(farm: FormReader, map: SiteMap, isSubject: Test, described: boolean): SitePlan {
  const site = entryOf(farm, "sites", map.id);
  const features = map.features.flatMap((feature): SheetFeature[] => {
    const { list, id, name, shape, family, stage, typeLabel } = feature;
    if (!shape) return [];
    if (!isSubject(feature)) return [{ name, shape, stage, context: true }];
    const description = described ? describeEntry(entryOf(farm, list, id)) : `${typeLabel}.`;
    return [{ name, shape, family, stage, description }];
  });
  const absent = map.features
    .filter((feature) => !feature.shape && isSubject(feature))
    .map(({ name }) => name);
  const more = absent.length > 8 ? [`${absent.length - 8} more`] : [];
  return {
    site: map.name,
    place: [
      `${shown(site, "address")}, ${shown(site, "municipality")}, ${shown(site, "county")} County`,
      legalDescription(site),
      ...(map.pin ? [`Latitude ${map.pin[1].toFixed(5)}, longitude ${map.pin[0].toFixed(5)}`] : []),
    ],
    features,
    productionArea: map.productionArea,
    notes: absent.length > 0 ? [`Not drawn on this sheet: ${listed([...absent.slice(0, 8), ...more])}.`] : [],
  };
}

const toPlace = (map: SiteMap, mustShow: Test): string[] =>
  map.features
    .filter((each) => !each.shape && mustShow(each))
    .map(({ name }) => `Draw ${name} on the map of ${map.name}.`);

/** Accepting a sheet confirms what the rule asks of it, so none is made while something that it must show is missing. */
function sheet(farm: FormReader, title: string, needs: string[], plans: () => SitePlan[]): Content | Needs {
  const lacking = needing(needs) ?? unanswered(farm, ["sites", "manure", "facilities"]);
  if (lacking) return lacking;
  const data = { title, owner: farm.text("legalName") ?? "", caveat: CAVEAT, plans: plans() };
  try {
    data.plans.forEach(frameOf);
    return { printer: "sheet", data };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { needs: [`${error.message} Move or remove the one that is out of place.`] };
  }
}

function locationMaps(farm: FormReader, map: SiteMap): Paper[] {
  // A preliminary's map must tell existing from proposed, and a reissuance's must mark what changes.
  const mustShow: Test = ({ stage }) =>
    !filingType(farm).seeksPermit || (renewsPermit(farm) && stage !== "existing");
  return (["aerial", "soils"] as const).map((background) => {
    const [kind, name] =
      background === "aerial" ? ["aerial-map", "Aerial photograph"] : ["soil-map", "Soil survey map"];
    const id = `${kind}.${map.id}`;
    const needs = (): string[] => [
      ...(map.located ? [] : [`Put the pin on the map of ${map.name}, or give its latitude and longitude.`]),
      ...(background === "aerial" ? toPlace(map, mustShow) : []),
    ];
    const plan = (): SitePlan => ({
      ...planOf(farm, map, () => true, false),
      pin: map.productionArea ? undefined : map.pin,
      background,
    });
    return {
      id,
      itemId: id,
      title: `${name}: ${map.name}`,
      needsMapServices: true,
      make: () => sheet(farm, name, needs(), () => [plan()]),
    };
  });
}

function siteDrawing(farm: FormReader, map: SiteMap): Paper {
  const id = `site-drawing.${map.id}`;
  const needs = (): string[] => [
    ...(map.productionArea || renewsPermit(farm)
      ? []
      : [`Outline the production area on the map of ${map.name}.`]),
    ...toPlace(map, ({ family }) => family === "housing" || family === "area"),
  ];
  const make = (): Content | Needs =>
    sheet(farm, "Site drawing", needs(), () => [planOf(farm, map, () => true, true)]);
  return { id, itemId: id, title: `Site drawing: ${map.name}`, make };
}

function familyDrawing(farm: FormReader, maps: SiteMap[], family: keyof typeof FAMILY_SHEETS): Paper[] {
  const isMember: Test = (feature) => feature.family === family;
  const sites = maps.filter(({ features }) => features.some(isMember));
  const { id, title } = FAMILY_SHEETS[family];
  const make = (): Content | Needs =>
    sheet(
      farm,
      title,
      sites.flatMap((map) => toPlace(map, isMember)),
      () => sites.map((map) => planOf(farm, map, isMember, true)),
    );
  return sites.length > 0 ? [{ id, itemId: id, title: `Drawing: ${title}`, make }] : [];
}

/** The maps and scaled drawings. A farm that has put nothing on the map is offered none. */
export const sheets: MadeDocument = ({ farm }) => {
  const maps = siteMaps(farm);
  const drawn = maps.filter((map) => shapesOf(map).length > 0);
  const families = drawn.length > 0 ? (["storage", "system", "area"] as const) : [];
  return [
    ...maps.filter((map) => map.pin ?? drawn.includes(map)).flatMap((map) => locationMaps(farm, map)),
    ...drawn.map((map) => siteDrawing(farm, map)),
    ...families.flatMap((family) => familyDrawing(farm, maps, family)),
  ];
};
