import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { ChecklistItem } from "#lib/completeness";
import { OutsideLink } from "#ui";

interface Props {
  item: ChecklistItem;
  applicationId: string;
  /** Whether the portal can draw this item, and for a soil map where else to get it. */
  help: { drawable: boolean; soilSurvey?: string };
}

/** The ways to get a map or a drawing, other than from an engineer. */
export function MapHelp({ item, applicationId: id, help }: Props): ReactNode {
  return (
    <>
      {help.drawable && (
        <p>
          If you have none,{" "}
          <Link to={href("/applications/:id/map/:site?", { id, site: item.siteId })}>
            draw the farm on the map
          </Link>
          , and then{" "}
          <Link to={href("/applications/:id/made", { id })}>accept the sheet that the portal makes</Link>.
        </p>
      )}
      {help.soilSurvey && (
        <p>
          To get one free of charge, <OutsideLink to={help.soilSurvey}>open Web Soil Survey</OutsideLink>,
          choose “Soil Map” and then “Printable Version”, and add that PDF here.
        </p>
      )}
    </>
  );
}
