import { inspectorsCopy, type FarmLog, type LogKeeper, type Period } from "#lib/log";
import { printPdf } from "#server/platform";

export const printLog = ({
  log,
  farm,
  period,
}: {
  log: FarmLog;
  farm: LogKeeper;
  period: Period;
}): Promise<Uint8Array> => printPdf(inspectorsCopy(log, farm, period));
