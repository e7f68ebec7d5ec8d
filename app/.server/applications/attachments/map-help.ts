import type { Application } from "#db/applications";
import { readAnswers } from "#forms";
import { shapesOf, siteMaps } from "#forms/map";
import type { ChecklistItem } from "#lib/completeness";
import { centerOf, planeAt, type Feet } from "#lib/geometry";
import type { Portal } from "#server/platform";

const WEB_SOIL_SURVEY = "https://websoilsurvey.nrcs.usda.gov/app/WebSoilSurvey.aspx";
/** Half a mile square, as a closed ring. */
const AROUND: Feet[] = [
  [-1320, -1320],
  [-1320, 1320],
  [1320, 1320],
  [1320, -1320],
  [-1320, -1320],
];

/** It opens with the land around the site already chosen, if the site has a place. */
function soilSurveyAt(application: Application, siteId: string | undefined): string {
  const site = siteMaps(readAnswers(application)).find(({ id }) => id === siteId);
  if (!site?.located) return WEB_SOIL_SURVEY;
  const { toPosition } = planeAt(site.pin ?? centerOf(shapesOf(site)));
  const corners = AROUND.map((corner) =>
    toPosition(corner)
      .map((degrees) => degrees.toFixed(5))
      .join("%20"),
  );
  return `${WEB_SOIL_SURVEY}?aoicoords=((${corners.join(",")}))`;
}

export interface MapHelp {
  drawable: boolean;
  soilSurvey?: string;
}

export function mapHelpFor(portal: Portal, application: Application, item: ChecklistItem): MapHelp {
  return {
    drawable: item.sort === "drawing" || (item.sort === "map" && portal.settings.maps !== undefined),
    ...(item.id.startsWith("soil-map.") && { soilSurvey: soilSurveyAt(application, item.siteId) }),
  };
}
