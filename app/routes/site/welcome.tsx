import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { formatNumber } from "#lib/core";
import { headToLarge } from "#lib/growth";
import { currentPerson, startPageOf } from "#server/people";
import { ButtonLink, ButtonRow, Citation, Panel, ReachDnr } from "#ui";
import type { Route } from "./+types/welcome";

const EXAMPLES = {
  "dairy-cows": "dairy cows",
  "steers-cows": "beef cattle",
  "pigs-55-plus": "market hogs",
  turkeys: "turkeys",
  "layers-dry": "laying hens, on dry manure",
};

export function loader(args: Route.LoaderArgs) {
  const person = currentPerson(args);
  if (person) throw redirect(startPageOf(person));
  const sizes = Object.entries(EXAMPLES).map(([type, animals]) => {
    const head = 1 + (headToLarge([{ type, head: 1 }])?.head ?? 0);
    return { animals, head: formatNumber(Number(head.toPrecision(2))) };
  });
  return { sizes };
}

const start = (kind: string): string => `${href("/start")}?kind=${kind}`;

function Situations(): ReactNode {
  return (
    <div className="cards">
      <Panel title="I plan to grow or build" level={3}>
        <p>
          Your first filing is due 12 months before you reach that size. <Citation>NR 243.12(1)(a)</Citation>
        </p>
        <Link to={href("/planner")}>Find my filing dates</Link>
      </Panel>
      <Panel title="I am buying another farm" level={3}>
        <p>
          If the purchase takes you to that size, you have 90 days to apply.{" "}
          <Citation>NR 243.12(1)(c)</Citation>
        </p>
        <Link to={start("purchase")}>Apply after a purchase</Link>
      </Panel>
      <Panel title="I already have a permit" level={3}>
        <p>
          You must reapply 180 days before it expires. <Citation>NR 243.12(1)(d)</Citation>
        </p>
        <Link to={href("/operations/new")}>Record my permit and get reminders</Link>
      </Panel>
      <Panel title="I prepare applications" level={3}>
        <p>Consultants keep every client's forms, documents and deadlines in one list.</p>
        <Link to={href("/sign-up")}>Create an account</Link>
      </Panel>
    </div>
  );
}

export default function Welcome({ loaderData: { sizes } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <title>CAFO permit portal</title>
      <div className="hero">
        <div className="page page--wide columns">
          <div>
            <h1>Does your Wisconsin farm need a wastewater permit?</h1>
            <p className="page__intro">
              Almost every farm with 1,000 animal units does. That is 700 dairy cows, or fewer if you raise
              young stock. This site checks your size, finds your deadlines and prepares your application to
              the Department of Natural Resources (DNR).
            </p>
            <ButtonRow>
              <ButtonLink to={href("/calculator")}>Check my farm</ButtonLink>
              <ButtonLink to={start("preliminary")} look="outline">
                Start my application
              </ButtonLink>
            </ButtonRow>
            <p className="muted">Checking takes two minutes, and needs no account.</p>
          </div>
          <Panel title="You are at that size with about">
            <ul className="hero__sizes">
              {sizes.map(({ animals, head }) => (
                <li key={animals}>
                  <strong>{head}</strong> {animals}
                </li>
              ))}
            </ul>
            <p className="small">
              Different kinds add up, so 500 cows with 300 heifers and 100 calves can be enough. A smaller
              farm usually needs no permit.
            </p>
          </Panel>
        </div>
      </div>
      <div className="page page--wide">
        <h2>Which describes you?</h2>
        <Situations />
        <h2>Already that large, with no permit?</h2>
        <p>Contact DNR now. Your filing dates have passed, but you can still apply.</p>
        <ReachDnr />
        <h2>New to all this?</h2>
        <p>
          <Link to={href("/help")}>See the steps from first call to permit</Link>, with what to gather, whom
          to hire and what the words mean.
        </p>
      </div>
    </>
  );
}
