import type { ReactNode } from "react";
import { href, Link, NavLink } from "react-router";
import type { Person } from "#lib/access";
import mark from "./mark.svg";
import { SignOutForm } from "./sign-out-form.tsx";

export type Visitor = Pick<Person, "staffRole"> | null;

const TOOLS = [
  [href("/calculator"), "Calculator"],
  [href("/planner"), "Planner"],
  [href("/help"), "Help"],
] as const;

function linksFor(visitor: Visitor): readonly (readonly [string, string])[] {
  if (!visitor) return TOOLS;
  if (!visitor.staffRole) return [[href("/home"), "Home"], [href("/portfolio"), "Farms"], ...TOOLS];
  return [
    [href("/staff/queue"), "Queue"],
    [href("/staff/permits"), "Permits"],
    ...(visitor.staffRole === "administrator" ? [[href("/staff/people"), "Staff"] as const] : []),
    [href("/calculator"), "Calculator"],
    [href("/rules"), "Rules"],
  ];
}

export function Header({ visitor }: { visitor: Visitor }): ReactNode {
  return (
    <header className="site-header">
      <div className="site-header__inner">
        <Link className="site-header__name" to={href("/")}>
          <img src={mark} alt="" width={32} height={32} />
          CAFO permit portal
        </Link>
        <nav className="site-header__account" aria-label="Account">
          {visitor ? (
            <>
              <NavLink to={href("/account")}>Account</NavLink>
              <SignOutForm>
                <button type="submit">Sign out</button>
              </SignOutForm>
            </>
          ) : (
            <NavLink to={href("/sign-in")}>Sign in</NavLink>
          )}
        </nav>
        <nav className="site-header__links" aria-label="Main">
          {linksFor(visitor).map(([to, label]) => (
            <NavLink key={to} to={to}>
              {label}
            </NavLink>
          ))}
        </nav>
      </div>
    </header>
  );
}
