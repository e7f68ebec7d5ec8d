import { useContext, useEffect, useState, type ReactNode } from "react";
import { Links, Meta, Outlet, Scripts, ScrollRestoration, useRouteLoaderData } from "react-router";
import type { Route } from "./+types/root";
import { DEMO_PASSWORD } from "#server/demo";
import { currentPerson } from "#server/people";
import {
  connectionOf,
  mailHold,
  newFormToken,
  parkedForm,
  portalOf,
  sendDirectly,
  withSafeDefaults,
} from "#server/platform";
import { useLogOnPhone } from "./components/log/log-on-phone.ts";
import { CopyBanner } from "./components/site/copy-banner.tsx";
import { ErrorPage } from "./components/site/error-page.tsx";
import { Footer } from "./components/site/footer.tsx";
import { Header, type Visitor } from "./components/site/header.tsx";
import { Main } from "./components/site/main.tsx";
import mark from "./components/site/mark.svg";
import { NonceContext } from "./components/site/nonce.ts";
import type { FormFacts } from "./components/ui/form-guard.tsx";
import { keepThePage } from "./components/ui/keep-the-page.ts";

// Globs are hoisted above plain imports, so only a glob can put the design system before our own rules.
import.meta.glob("./styles/generated/uswds.css", { eager: true });
import.meta.glob(["./styles/base/*.css", "./styles/*.css"], { eager: true });

interface Frame {
  visitor: Visitor;
  agency: string | null;
  copy: ReturnType<typeof mailHold>;
  demoPassword: string | undefined;
  forms: FormFacts;
}

const finishResponse: Route.MiddlewareFunction = async ({ context }, next) =>
  sendDirectly(withSafeDefaults(await next()), connectionOf(context));

export const middleware: Route.MiddlewareFunction[] = [finishResponse];
export const clientMiddleware: Route.ClientMiddlewareFunction[] = [keepThePage];

export function loader(args: Route.LoaderArgs): Frame {
  const portal = portalOf(args.context);
  const { settings, db } = portal;
  const [person, copy] = [currentPerson(args), mailHold(db)];
  return {
    visitor: person && { staffRole: person.staffRole },
    agency: settings.mode === "agency" ? settings.agencyName : null,
    copy,
    demoPassword: copy === "demo" ? DEMO_PASSWORD : undefined,
    forms: {
      token: newFormToken(portal, person?.id),
      personId: person?.id,
      parked: person ? parkedForm(person.id, args.url) : undefined,
    },
  };
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const frame = useRouteLoaderData<Frame>("root");
  const nonce = useContext(NonceContext);
  const [scripted, setScripted] = useState(false);
  useEffect(() => setScripted(true), []);
  useLogOnPhone(frame?.forms.personId);
  return (
    <html lang="en" className={scripted ? "scripted" : undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href={mark} type="image/svg+xml" />
        <Meta />
        <Links nonce={nonce} />
      </head>
      <body>
        <a className="usa-skipnav" href="#main">
          Skip to main content
        </a>
        {frame?.copy && <CopyBanner demoPassword={frame.demoPassword} />}
        <Header visitor={frame?.visitor ?? null} />
        <Main>{children}</Main>
        {frame && <Footer agency={frame.agency} />}
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

export default function Root(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return <ErrorPage error={error} />;
}
