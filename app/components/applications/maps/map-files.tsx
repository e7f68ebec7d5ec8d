import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { Drawing } from "./drawing.ts";

interface Props {
  params: { id: string; site: string };
  drawing: Pick<Drawing, "located" | "shapes">;
  canImport?: boolean;
}

export function MapFiles({ params, drawing: { located, shapes }, canImport }: Props): ReactNode {
  const download = (format: string): string =>
    href("/applications/:id/map/:site/download/:format", { ...params, format });
  return (
    <ul className="link-list">
      {canImport && (
        <li>
          <Link to={href("/applications/:id/map/:site/import", params)}>Import shapes from a map file</Link>
        </li>
      )}
      {shapes.length > 0 && located && (
        <li>
          Download <a href={download("kml")}>KML for Google Earth</a> or{" "}
          <a href={download("geojson")}>GeoJSON</a>
        </li>
      )}
      {shapes.length > 0 && !located && <li>The shapes can be downloaded once the site has a pin.</li>}
    </ul>
  );
}
