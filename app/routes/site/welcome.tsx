import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { currentPerson, startPageOf } from "#server/people";
import { ButtonLink, ButtonRow, Citation } from "#ui";
import type { Route } from "./+types/welcome";

export function loader(args: Route.LoaderArgs) {
  const person = currentPerson(args);
  if (person) throw redirect(startPageOf(person));
  return null;
}

const STEPS = [
  {
    title: "Count your animal units",
    text: "Enter head counts, or upload a herd file. You get both totals, the one that governs, and the math.",
    to: href("/calculator"),
    link: "Open the calculator",
  },
  {
    title: "Find your dates",
    text: "Enter how the herd will grow. You get the day it reaches 1,000 animal units, and when to file.",
    to: href("/planner"),
    link: "Plan your herd",
  },
  {
    title: "Prepare one package",
    text: "Fill in forms 3400-25 and 3400-25A, attach your drawings, and download it all as one PDF.",
    to: href("/start"),
    link: "Start an application",
  },
];

export default function Welcome(): ReactNode {
  return (
    <>
      <title>CAFO permit portal</title>
      <div className="hero">
        <div className="page page--wide">
          <h1>Does your Wisconsin farm need a wastewater permit?</h1>
          <p className="page__intro">
            A farm with 1,000 animal units is a large CAFO (concentrated animal feeding operation). That can
            be as few as 700 dairy cows, and the first filing is due 12 months before you get there.{" "}
            <Citation>NR 243.12(1)(a)</Citation>
          </p>
          <ButtonRow>
            <ButtonLink to={href("/calculator")} className="usa-button--big">
              Check my farm
            </ButtonLink>
            <span className="muted">It takes two minutes, and needs no account.</span>
          </ButtonRow>
        </div>
      </div>
      <div className="page page--wide">
        <h2>From head counts to a finished application</h2>
        <ol className="steps">
          {STEPS.map((step) => (
            <li key={step.to} className="panel">
              <h3>{step.title}</h3>
              <p>{step.text}</p>
              <Link to={step.to}>{step.link}</Link>
            </li>
          ))}
        </ol>
        <h2>Already hold a permit?</h2>
        <p>
          You must reapply 180 days before it expires. <Citation>NR 243.12(1)(d)</Citation>{" "}
          <Link to={href("/sign-up")}>Create an account</Link> and record your permit, and the portal will
          remind you.
        </p>
      </div>
    </>
  );
}
