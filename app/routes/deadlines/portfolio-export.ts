import { exportPortfolio, searchPortfolio } from "#server/deadlines";
import { requireVisit } from "#server/people";
import { downloadTable } from "#server/platform";
import type { Route } from "./+types/portfolio-export";

export function loader(args: Route.LoaderArgs): Promise<Response> {
  const { portal, person } = requireVisit(args);
  const query = args.url.searchParams;
  const rows = exportPortfolio(searchPortfolio(portal, person, query).farms);
  return downloadTable(rows, {
    stem: `farms-${portal.today()}`,
    format: query.get("format"),
    sheet: "Farms",
  });
}
