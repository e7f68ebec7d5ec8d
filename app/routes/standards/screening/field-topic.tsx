import type { ReactNode } from "react";
import { data, href, redirect } from "react-router";
import { requireVisit } from "#server/people";
import { frameOf, requireApplication } from "#server/applications";
import { form, formAction } from "#server/platform";
import {
  fieldControls,
  questionsForm,
  requireField,
  requireFieldPage,
  saveTopic,
  stateOf,
} from "#server/standards";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { StandaloneForm } from "#app/components/standards/screening/standalone-form.tsx";
import type { Route } from "./+types/field-topic";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  const application = requireApplication(portal, person, "prepare", args.params.id);
  const field = requireField(application, args.params.fieldId);
  const page = requireFieldPage(application, field, args.params.topic, portal.today());
  return {
    frame: frameOf(portal, person, application),
    name: field.field ?? "Unnamed field",
    title: page.title,
    intro: page.intro ?? "Leave blank what you do not know yet.",
    questions: { fields: fieldControls(page), state: stateOf(page, field) },
  };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, params } = requireVisit(args);
  return form(questionsForm, ({ intent }, sent) => {
    const { state, next } = saveTopic(portal, person, params, sent);
    if (state) return data(state, { status: 400 });
    if (intent === "add-fields") return redirect(href("/applications/:id/fields/new", params));
    if (!next || !intent.startsWith("continue"))
      return redirect(href("/applications/:id/fields/:fieldId", params));
    return redirect(href("/applications/:id/fields/:fieldId/:topic", { ...params, topic: next }));
  });
});

export default function FieldTopic({
  loaderData: { frame, name, title, intro, questions },
  params,
}: Route.ComponentProps): ReactNode {
  return (
    <ApplicationPage
      frame={frame}
      title={`${title}: ${name}`}
      intro={intro}
      back={{ to: href("/applications/:id/fields/:fieldId", params), label: name }}
      edits
    >
      <StandaloneForm {...questions} adds={[{ id: "fields", noun: "field" }]} />
    </ApplicationPage>
  );
}
