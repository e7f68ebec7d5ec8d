import { todayAction } from "#server/log";

/** Takes what waited on a phone, and answers in JSON. */
export const action = todayAction;
