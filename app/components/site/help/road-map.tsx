import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { filingType } from "#lib/completeness";
import { DNR } from "#lib/dnr";
import { Citation, OutsideLink, Phone } from "#ui";

function Stop({ title, when, children }: { title: string; when?: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <h3>{title}</h3>
      {when && <p className="road-map__when">{when}</p>}
      <p>{children}</p>
    </li>
  );
}

/** From the first call to the permit. `filesHere` is agency mode, where submitting is the filing. */
export function RoadMap({ filesHere }: { filesHere: boolean }): ReactNode {
  const [preliminary, final] = [filingType({ kind: "preliminary" }), filingType({ kind: "final" })];
  return (
    <ol className="road-map">
      <Stop title="Count your animals, and call DNR" when="As soon as you think about growing.">
        The <Link to={href("/calculator")}>calculator</Link> gives your size, and the{" "}
        <Link to={href("/planner")}>planner</Link> finds the day you reach 1,000 animal units. Then call{" "}
        <Phone>{DNR.phone}</Phone> and ask for your county's CAFO specialist.
      </Stop>
      <Stop title="File a preliminary application" when={preliminary.guide.due}>
        It is two forms and a map of each site.{" "}
        <Link to={`${href("/start")}?kind=preliminary`}>Prepare it here</Link>
        {filesHere ? (
          ". Signing and submitting it here files it."
        ) : (
          <>
            , then file it in <OutsideLink to={DNR.ePermitting}>DNR's ePermitting system</OutsideLink>. For
            that you need a <OutsideLink to={DNR.myWisconsinId}>MyWisconsin ID</OutsideLink>.
          </>
        )}{" "}
        <Citation>{preliminary.citation}</Citation>
      </Stop>
      <Stop title="DNR visits the farm" when="DNR arranges the visit within 30 days.">
        Afterward the specialist writes to say what your final application must hold.
      </Stop>
      <Stop title="Have the plans made" when="Start early, because this is most of the work.">
        A planner writes your nutrient management plan. An engineer evaluates the structures that you have,
        and designs new ones. DNR needs those plans at least 90 days before you build.{" "}
        <Citation>NR 243.15(1)</Citation>
      </Stop>
      <Stop title="File the final application" when={final.guide.due}>
        Your earlier answers carry over, and you add the drawings and plans. DNR may write back to ask for
        more. <Citation>{final.citation}</Citation>
      </Stop>
      <Stop title="The public may comment" when="For at least 30 days.">
        Once the application is complete, DNR drafts the permit and gives public notice. If five people ask
        for a hearing, it holds one. <Citation>Wis. Stat. 283.39, 283.49</Citation>
      </Stop>
      <Stop title="DNR issues the permit" when="Stay under 1,000 animal units until then.">
        A permit lasts up to five years. You keep records, report each year, and reapply 180 days before it
        expires. Record it here, and the portal reminds you. <Citation>NR 243.12(1)(d)</Citation>
      </Stop>
    </ol>
  );
}
