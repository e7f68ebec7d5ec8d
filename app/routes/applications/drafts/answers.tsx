import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { assessStored, openApplication } from "#server/applications";
import { AnswerList } from "#app/components/applications/drafts/answer-list.tsx";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { Alert, ButtonLink, ButtonRow } from "#ui";
import { reviewSections } from "#forms";
import type { Route } from "./+types/answers";

export function loader(args: Route.LoaderArgs) {
  const { portal, application, frame } = openApplication(args, "view");
  const all = reviewSections(application, portal.today());
  const sections = all
    .map((section) => ({
      ...section,
      groups: section.groups.filter(
        ({ rows }) => section.part !== "advisory" || rows.some(({ value }) => value),
      ),
    }))
    .filter(({ groups }) => groups.length > 0);
  const unfinished = all
    .flatMap(({ part, groups }) => (part === "advisory" ? [] : groups))
    .filter(({ problem, rows }) => problem ?? rows.some((row) => row.problem))
    .map(({ title, path }) => ({ title, path }));
  const onward = assessStored(portal, application).complete
    ? { to: href("/applications/:id/sign", frame), label: "Go on to signing" }
    : { to: href("/applications/:id/documents", frame), label: "Go to the documents" };
  return { frame, sections, unfinished, onward };
}

export default function Answers({
  loaderData: { frame, sections, unfinished, onward },
}: Route.ComponentProps): ReactNode {
  const base = href("/applications/:id", frame);
  const changeAt = (path: string): string => `${base}/${path}?from=answers`;
  return (
    <ApplicationPage frame={frame} title="Check your answers">
      {unfinished.length === 0 ? (
        <Alert tone="success" title="Every question on the forms is answered" />
      ) : (
        <Alert tone="warning" title="These pages are not finished">
          <ul className="link-list">
            {unfinished.map(({ title, path }) => (
              <li key={path}>
                <Link to={changeAt(path)}>{title}</Link>
              </li>
            ))}
          </ul>
        </Alert>
      )}
      {sections.map(({ id, title, groups }) => (
        <section key={id} className="answers">
          <h2>{title}</h2>
          {groups.map((group) => (
            <div key={group.path}>
              {group.title !== title && <h3>{group.title}</h3>}
              <AnswerList group={group} changeAt={frame.canEdit ? changeAt(group.path) : undefined} />
            </div>
          ))}
        </section>
      ))}
      <ButtonRow>
        <ButtonLink to={onward.to}>{onward.label}</ButtonLink>
        <Link to={href("/applications/:id/checklist", frame)}>Go on to the checklist</Link>
      </ButtonRow>
    </ApplicationPage>
  );
}
