import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { checklistView, openApplication, type ChecklistView } from "#server/applications";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { ConcernList } from "#app/components/filings/signing/concern-list.tsx";
import { Alert, ButtonLink, ButtonRow, Citation, Panel, Tag, Why, type Tone } from "#ui";
import { STATUS_LABELS, type ItemStatus } from "#lib/completeness";
import { formatNumber, plural } from "#lib/core";
import type { Route } from "./+types/checklist";

const TONES: Record<ItemStatus, Tone> = {
  met: "success",
  missing: "warning",
  deferred: "neutral",
  "not-applicable": "neutral",
};
const MOST_SHOWN = 3;

export function loader(args: Route.LoaderArgs) {
  const { portal, application, frame } = openApplication(args, "view");
  return { frame, ...checklistView(portal, application) };
}

function Item({ item, id }: { item: ChecklistView["items"][number]; id: string }): ReactNode {
  const { title, status, required, takesFiles, missing, files } = item;
  const to = takesFiles
    ? href("/applications/:id/documents/:itemId", { id, itemId: item.id })
    : status === "not-applicable"
      ? undefined
      : href("/applications/:id/answers", { id });
  const optional = !required && (status === "missing" || (takesFiles && status === "not-applicable"));
  const wanted = missing.filter((text) => text !== "Attach a file.");
  return (
    <li>
      <div className="rows__head rows__head--level">
        <strong>{to ? <Link to={to}>{title}</Link> : title}</strong>
        <Tag tone={optional ? "neutral" : TONES[status]}>{optional ? "Optional" : STATUS_LABELS[status]}</Tag>
      </div>
      <p className="small">
        {item.description}{" "}
        <Citation>{item.unconfirmed ? `${item.citation}, unconfirmed` : item.citation}</Citation>
      </p>
      {files.length > 0 && <p className="small muted entry-name">Attached: {files.join(", ")}</p>}
      {wanted.length > 0 && (
        <ul className="wanted">
          {wanted.slice(0, MOST_SHOWN).map((text, index) => (
            <li key={index}>{text}</li>
          ))}
          {wanted.length > MOST_SHOWN && <li>And {wanted.length - MOST_SHOWN} more.</li>}
        </ul>
      )}
    </li>
  );
}

export default function Checklist({
  loaderData: { frame, rule, missing, concerns, plan, items },
}: Route.ComponentProps): ReactNode {
  const { id } = frame;
  return (
    <ApplicationPage
      frame={frame}
      title="Checklist"
      intro={
        <>
          What DNR needs from this farm, worked out from your answers. <Citation>{rule}</Citation>
        </>
      }
    >
      {missing > 0 && (
        <Alert
          tone="warning"
          title={`${plural(missing, "required item is", "required items are")} missing`}
        />
      )}
      {missing === 0 && concerns.length === 0 && (
        <Alert tone="success" title="Nothing that the rule requires is missing">
          <p>Whether each document is good enough is for DNR to judge.</p>
        </Alert>
      )}
      <ConcernList
        concerns={concerns}
        title={`${missing > 0 ? "A" : "Every required item is here, but a"} reviewer is likely to ask about this`}
      />
      {plan && (
        <Panel title="Size of the nutrient management plan">
          {plan.animalUnits !== undefined && (
            <p className="big-figure">{formatNumber(plan.animalUnits)} AU</p>
          )}
          <Why steps={[plan.working]} open={plan.animalUnits === undefined} />
          {frame.canEdit && (
            <Link
              to={`${href("/applications/:id/questions/:page/:entry?", { id, page: "expected-size" })}?from=checklist`}
            >
              {plan.animalUnits === undefined ? "Give" : "Change"} the first year's animal units
            </Link>
          )}
        </Panel>
      )}
      {[...new Set(items.map(({ group }) => group))].map((title) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul className="rows">
            {items.map((item) => item.group === title && <Item key={item.id} item={item} id={id} />)}
          </ul>
        </section>
      ))}
      <ButtonRow>
        <ButtonLink to={href(missing > 0 ? "/applications/:id/documents" : "/applications/:id/sign", { id })}>
          {missing > 0 ? "Go to the documents" : "Go on to signing"}
        </ButtonLink>
      </ButtonRow>
    </ApplicationPage>
  );
}
