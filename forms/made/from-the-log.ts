import { QUARTERS } from "#lib/completeness";
import { formatDate } from "#lib/dates";
import { describePeriod, inspectionCalendar, quarterlyReport, type Period } from "#lib/log";
import { quarterOf, reportPeriod } from "../term/index.ts";
import { pages, type MadeDocument, type Paper } from "./declaration.ts";

/** An annual report's quarterly reports and inspection calendar, for each period in which the log was kept. */
export const fromTheLog: MadeDocument = ({ farm, log }) => {
  const year = reportPeriod(farm);
  if (!year || !log?.since) return [];
  const { since, today } = log;
  const paper = (id: string, title: string, period: Period, print: typeof quarterlyReport): Paper[] => {
    const make: Paper["make"] = () => {
      if (today <= period.to)
        return { needs: [`Wait until after ${formatDate(period.to)}, when its period ends.`] };
      const keeper = { name: farm.text("legalName") ?? "", permitNumber: farm.text("permitNumber") };
      const { title, footer = "", blocks } = print(log, keeper, period);
      return pages(farm, {
        title,
        about: describePeriod(period),
        caveat: footer,
        blocks,
        mark: "Made by the CAFO permit portal.",
      });
    };
    return since <= period.to ? [{ id, itemId: id, title, make }] : [];
  };
  return [
    ...QUARTERS.flatMap((quarter) =>
      paper(
        `quarterly-report.${quarter}`,
        `Quarterly report ${quarter} of 4`,
        quarterOf(year, quarter),
        quarterlyReport,
      ),
    ),
    ...paper("inspection-calendar", "Inspection calendar", year, inspectionCalendar),
  ];
};
