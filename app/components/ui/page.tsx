import type { ReactNode } from "react";
import { Link } from "react-router";

interface Props {
  /** The heading, and the browser tab's title. */
  title: string;
  /** Small, above the heading: whose page it is, or which part. */
  caption?: ReactNode;
  intro?: ReactNode;
  back?: { to: string; label: string };
  /** `narrow` suits a form. */
  width?: "narrow" | "wide";
  children?: ReactNode;
}

export function Page({ title, caption, intro, back, width = "narrow", children }: Props): ReactNode {
  return (
    <div className={`page page--${width}`}>
      <title>{`${title} – CAFO permit portal`}</title>
      {back && (
        <Link className="back-link" to={back.to}>
          {back.label}
        </Link>
      )}
      {caption && <div className="page__caption">{caption}</div>}
      <h1>{title}</h1>
      {intro && <p className="page__intro">{intro}</p>}
      {children}
    </div>
  );
}
