import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { GLOSSARY } from "#app/components/site/help/glossary.ts";
import { RoadMap } from "#app/components/site/help/road-map.tsx";
import { DNR } from "#lib/dnr";
import { portalOf } from "#server/platform";
import { Citation, Facts, List, OutsideLink, Page, Phone, ReachDnr } from "#ui";
import type { Route } from "./+types/help";

export const loader = ({ context }: Route.LoaderArgs) => ({
  filesHere: portalOf(context).settings.mode === "agency",
});

const SECTIONS = {
  "road-map": "From first call to permit",
  gather: "What to gather",
  hire: "Whom to hire",
  dnr: "How to reach DNR",
  glossary: "Glossary",
};

const Heading = ({ id }: { id: keyof typeof SECTIONS }): ReactNode => <h2 id={id}>{SECTIONS[id]}</h2>;

const FOR_PRELIMINARY = [
  "The farm's legal name, and who may sign for it.",
  "Each site's address, and its town, township, range and section. A property tax bill has them.",
  "Head counts by kind and weight, today and after you grow, and the date you expect to grow.",
  "The size of each manure pit, tank or stack, and the year it was built.",
  "The acres that you spread on: owned, rented and under agreement.",
  "A map or aerial photo of each site that tells what is there from what you plan.",
];

const FOR_FINAL = [
  "DNR's letter from the site visit, and its approvals of any structures.",
  "A soil survey map, and scaled drawings of the barns, feed storage, lots and manure storage.",
  "Plans for each new structure, and an evaluation of each one that DNR has not approved.",
  "The nutrient management plan, and your agreements for land that you do not own.",
  "DNR's environmental questionnaire.",
];

const DNR_PAGES = [
  [DNR.firstTimeApplicants, "For first-time applicants"],
  [DNR.plansAndSpecifications, "Plans and specifications"],
  [DNR.forms, "Forms, renewal and reporting"],
  [DNR.questions, "Common questions"],
] as const;

function WhomToHire(): ReactNode {
  return (
    <>
      <p>You can prepare the preliminary application yourself. For the final one you need two people.</p>
      <h3>A nutrient management planner</h3>
      <p>
        This is often your crop consultant or agronomist, who must be qualified under the state's rule. Ask
        whether they have written a plan for a CAFO. <Citation>NR 243.14(1)(a), ATCP 50.48</Citation>
      </p>
      <h3>An engineer</h3>
      <p>
        The engineer designs and evaluates manure storage, feed storage and runoff controls. Your county's
        land conservation department may know who works nearby. <Citation>NR 243.15, 243.16</Citation>
      </p>
      <p>
        Invite either one to your farm here as a preparer. They can fill in the application with you, but only
        the farm can sign it.
      </p>
    </>
  );
}

function Contacts(): ReactNode {
  return (
    <>
      <ReachDnr />
      <Facts
        rows={[
          { label: "To report a spill, at any hour", value: <Phone>{DNR.spillHotline}</Phone> },
          { label: "For help with a MyWisconsin ID", value: <Phone>{DNR.myWisconsinIdPhone}</Phone> },
          { label: "By mail", value: DNR.mail },
        ]}
      />
      <ul className="link-list">
        {DNR_PAGES.map(([to, label]) => (
          <li key={to}>
            <OutsideLink to={to}>{label}</OutsideLink>
          </li>
        ))}
      </ul>
      <p>
        If a page has moved, start from <OutsideLink to={DNR.cafoPage}>DNR's CAFO page</OutsideLink>.
      </p>
    </>
  );
}

export default function Help({ loaderData: { filesHere } }: Route.ComponentProps): ReactNode {
  return (
    <Page
      title="How to get a permit"
      intro="Start more than a year before your herd reaches 1,000 animal units. You file twice, and DNR visits in between."
    >
      <nav aria-label="On this page">
        <ul className="link-list">
          {Object.entries(SECTIONS).map(([id, title]) => (
            <li key={id}>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
        </ul>
      </nav>
      <Heading id="road-map" />
      <RoadMap filesHere={filesHere} />
      <p>
        If buying another farm takes you to 1,000 animal units, you have 90 days from the purchase to{" "}
        <Link to={`${href("/start")}?kind=purchase`}>file a complete application</Link>.{" "}
        <Citation>NR 243.12(1)(c)</Citation>
      </p>
      <p>
        The permit fee was $345 a year in 2023. Ask DNR what it is today.{" "}
        <Citation>Wis. Stat. 283.31(8)</Citation>
      </p>
      <Heading id="gather" />
      <h3>For the preliminary application</h3>
      <List items={FOR_PRELIMINARY} />
      <h3>For the final application, also</h3>
      <List items={FOR_FINAL} />
      <Heading id="hire" />
      <WhomToHire />
      <Heading id="dnr" />
      <Contacts />
      <Heading id="glossary" />
      <dl className="glossary">
        {Object.entries(GLOSSARY).map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
