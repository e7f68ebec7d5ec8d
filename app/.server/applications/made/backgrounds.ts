import type { Content } from "#forms/made";
import { InputError } from "#lib/core";
import { frameOf, type SitePlan } from "#lib/sheets";
import type { Portal } from "#server/platform";
import { imageryFor, soilsFor } from "../maps/services/index.ts";

type WithSettings = Pick<Portal, "settings">;

/** About 150 to the inch, which is what an office printer shows of a photo. */
const PIXELS_A_POINT = 2;
const SAMPLE = "SAMPLE: the background of this sheet is made up, and shows no real place.";

async function withBackground(portal: WithSettings, plan: SitePlan): Promise<SitePlan> {
  if (!plan.background) return plan;
  const { bounds, paper } = frameOf(plan);
  const marked = (sample: boolean): SitePlan => (sample ? { ...plan, notes: [...plan.notes, SAMPLE] } : plan);
  if (plan.background === "aerial") {
    const photo = await imageryFor(
      portal,
      bounds,
      PIXELS_A_POINT * Math.max(paper.map.width, paper.map.height),
    );
    return { ...marked(photo.sample), photo };
  }
  const soils = await soilsFor(portal, bounds);
  if (soils.areas.length === 0) throw new InputError(`The soil survey has nothing at ${plan.site}.`);
  return { ...marked(soils.sample), soils };
}

/**
 * Fetches the imagery or the soils that a sheet is drawn on. They are no part of its fingerprint, so newer
 * imagery does not put an accepted sheet out of date.
 * @throws InputError if a service does not give them. No sheet is made without them.
 */
export async function withBackgrounds(portal: WithSettings, content: Content): Promise<Content> {
  if (content.printer !== "sheet") return content;
  try {
    const plans = await Promise.all(content.data.plans.map((plan) => withBackground(portal, plan)));
    return { ...content, data: { ...content.data, plans } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = `${error.message} So the ${content.data.title.toLowerCase()} cannot be made now. Try again later, or use your own file.`;
    throw new InputError(message, { code: error.code });
  }
}
