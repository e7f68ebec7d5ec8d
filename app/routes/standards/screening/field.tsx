import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { z } from "zod";
import { form, formAction } from "#server/platform";
import { screenedAt, removeField, requireField, topicsOf } from "#server/standards";
import { CropYear } from "#app/components/standards/screening/crop-year.tsx";
import { findingsLink } from "#app/components/standards/screening/links.ts";
import { RemoveForm } from "#app/components/standards/screening/remove-form.tsx";
import { Findings } from "#app/components/standards/screening/results.tsx";
import { ScreenedPage } from "#app/components/standards/screening/screened-page.tsx";
import { Advice, Citation, Facts, FlagList, OutcomeTag, Panel } from "#ui";
import { fieldSetting, screenFieldEntry } from "#forms/standards";
import { describeKey, showValue } from "#lib/standards";
import type { Route } from "./+types/field";

export function loader(args: Route.LoaderArgs) {
  const { frame, filled, asOf, isDraft, screening } = screenedAt(args);
  const entry = requireField(filled, args.params.fieldId);
  const setting = fieldSetting(filled, asOf, isDraft);
  const signed = isDraft ? undefined : screening().fields.find(({ id }) => id === entry.id);
  const { facts, values, ...result } = signed ?? screenFieldEntry(entry, setting);
  const topics = topicsOf(filled, entry, asOf).map(({ id, title, keys }) => ({
    id,
    title,
    rows: keys.flatMap((key) => {
      const [column, typed] = [describeKey(key), values[key]];
      return column && typed ? { label: column.label, value: showValue(typed, column) } : [];
    }),
  }));
  return { frame, result, topics, cropYear: setting.cropYear };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person } = screenedAt(args);
  return form(z.object({}), () => {
    removeField(portal, person, args.params.id, args.params.fieldId);
    return redirect(href("/applications/:id/fields", args.params));
  });
});

export default function Field({
  loaderData: { frame, result, topics, cropYear },
  params,
}: Route.ComponentProps): ReactNode {
  const { field, outcome, findings, flags, allowed, notScreened } = result;
  return (
    <ScreenedPage
      frame={frame}
      title={field || "Unnamed field"}
      back={{ to: findingsLink(frame.shown, "fields"), label: "Fields" }}
    >
      {cropYear === null && <CropYear year={cropYear} frame={frame} />}
      <div className="rows__head">
        <h2 className="field-heading">Findings</h2>
        <OutcomeTag outcome={outcome} />
      </div>
      {outcome === "meets" && (
        <p>
          This field meets every standard that was screened.
          {findings.some(({ unconfirmed }) => unconfirmed) && (
            <Advice>{" Some of those limits are unconfirmed, so check them with DNR."}</Advice>
          )}
        </p>
      )}
      <FlagList flags={flags} />
      <Findings findings={findings} />
      <p className="small muted">{notScreened}</p>
      {allowed.length > 0 && (
        <Panel title="What the Silurian bedrock rules allow here">
          <ul className="allowed">
            {allowed.map(({ text, citation }) => (
              <li key={text} className={citation ? undefined : "small muted"}>
                {text} {citation && <Citation>{citation}</Citation>}
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <h2>Answers</h2>
      {topics.map((topic) => (
        <section key={topic.id}>
          <div className="rows__head">
            <h3 className="field-heading">{topic.title}</h3>
            {frame.canEdit && (
              <Link to={href("/applications/:id/fields/:fieldId/:topic", { ...params, topic: topic.id })}>
                {topic.rows.length > 0 ? "Change" : "Answer"}
                <span className="usa-sr-only">: {topic.title}</span>
              </Link>
            )}
          </div>
          {topic.rows.length > 0 ? <Facts rows={topic.rows} /> : <p className="muted">Not answered.</p>}
        </section>
      ))}
      {frame.canEdit && (
        <RemoveForm intent="remove" summary="Remove this field">
          Remove {field} and its answers
        </RemoveForm>
      )}
    </ScreenedPage>
  );
}
