import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { ReachDnr } from "#ui";

/** `agency` is who runs the portal, when submitting in it is the legal filing. */
export function Footer({ agency }: { agency: string | null }): ReactNode {
  return (
    <footer className="site-footer">
      <div className="site-footer__inner">
        <ReachDnr spill id="reach-dnr" />
        <p>
          {agency
            ? `Run by ${agency}. Submitting an application here files it.`
            : "This is not an official DNR service. It prepares your application; you then file it in DNR's own system."}
        </p>
        <p>
          Results follow Wis. Admin. Code chs. NR 243 and NR 151, and are not legal advice.{" "}
          <Link to={href("/rules")}>See each figure and its source</Link>.
        </p>
      </div>
    </footer>
  );
}
