import type { IsoDate } from "../dates/index.ts";
import { adviseOnPit, type Pit } from "../manure/index.ts";
import { firstDay } from "./crossing.ts";
import type { Plan } from "./plan.ts";

/** The first day on which the herd has under 180 days of storage. */
export const storageFallsShortOn = (plan: Plan, pit: Pit): IsoDate | undefined =>
  firstDay(plan, ({ rows }) => adviseOnPit(rows, pit)?.shortfall !== undefined);
