import type { Schedule } from "#server/platform";
import { sendInspectionMails } from "./inspection-mail.ts";

export default { name: "inspection-mail", everyMinutes: 30, run: sendInspectionMails } satisfies Schedule;
