import type { ReactNode } from "react";
import { Link } from "react-router";

interface Props {
  base: string;
  links: { title: string; path: string }[];
}

/** The rest of a section. The task list has one line for it, and "Save and continue" passes what is answered. */
export function SeeAlso({ base, links }: Props): ReactNode {
  if (links.length === 0) return null;
  return (
    <nav aria-labelledby="see-also">
      <h2 id="see-also">Also in this section</h2>
      <ul className="link-list">
        {links.map(({ title, path }) => (
          <li key={path}>
            <Link to={`${base}/${path}`}>{title}</Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
