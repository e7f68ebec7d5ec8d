import type { ReactNode } from "react";
import { DNR, SENDS_TO_DNR } from "#lib/dnr";

/** A link out of the portal. It opens a new tab, so that a half-filled form stays where it is. */
export function OutsideLink(props: { to: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <a href={props.to} className={props.className} target="_blank" rel="noreferrer">
      {props.children}
    </a>
  );
}

export function Phone({ children }: { children: string }): ReactNode {
  return (
    <a className="nowrap" href={`tel:${children}`}>
      {children}
    </a>
  );
}

/** How to reach DNR. The footer of every page has it. Add it to a page whose next step is a call. */
export function ReachDnr({ spill, id }: { spill?: boolean; id?: string }): ReactNode {
  return (
    <p id={id}>
      To reach DNR, call <Phone>{DNR.phone}</Phone> and ask for your county's CAFO specialist, or{" "}
      <OutsideLink to={DNR.specialists}>find the specialist on DNR's website</OutsideLink>.
      {spill && (
        <>
          {" "}
          Report a spill at any hour to <Phone>{DNR.spillHotline}</Phone>.
        </>
      )}
    </p>
  );
}

/** A sentence of advice. Its "ask DNR" or "call DNR" links to the phone numbers at the foot of the page. */
export function Advice({ children }: { children: string }): ReactNode {
  return children.split(SENDS_TO_DNR).map((words, index) =>
    index % 2 ? (
      <a key={index} href="#reach-dnr">
        {words}
      </a>
    ) : (
      words
    ),
  );
}
