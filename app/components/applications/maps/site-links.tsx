import type { ReactNode } from "react";
import { Link } from "react-router";
import type { MapView } from "#server/applications/maps";

export function SiteLinks({
  map: { site, sites },
  to,
}: {
  map: MapView;
  to: (site: string) => string;
}): ReactNode {
  if (sites.length < 2) return null;
  return (
    <nav aria-label="Sites" className="map-sites">
      {sites.map(({ id, name }) => (
        <Link key={id} to={to(id)} aria-current={id === site.id ? "page" : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
