import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { z } from "zod";
import {
  addressAfter,
  inventoryProblems,
  inventoryView,
  openApplication,
  saveInventory,
  type InventoryGroup,
} from "#server/applications";
import { field, form, formAction, refuse } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { ContinueButton } from "#app/components/applications/drafts/continue-button.tsx";
import { ActionForm, ButtonRow, CheckboxField, useField } from "#ui";
import { INVENTORY_PATH, INVENTORY_TITLE } from "#forms/engine";
import type { Route } from "./+types/inventory";

export function loader(args: Route.LoaderArgs) {
  const { application, frame } = openApplication(args, "view");
  const groups = inventoryView(application);
  if (!frame.canEdit || groups.length === 0) throw redirect(href("/applications/:id", frame));
  return { frame, groups };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id, application } = openApplication(args, "prepare");
  return form(z.object({ intent: field.optionalText() }), ({ intent }, sent) => {
    const problems = inventoryProblems(application, sent);
    if (problems.length > 0) return refuse(sent, problems);
    return redirect(
      addressAfter({ portal, person }, saveInventory(portal, person, id, sent), INVENTORY_PATH, intent),
    );
  });
});

function Group({ group, id }: { group: InventoryGroup; id: string }): ReactNode {
  const { title, kinds, none, statedNone } = group;
  const whole = useField({ name: group.id });
  return (
    <div className={whole.groupClass}>
      <fieldset className="usa-fieldset" id={whole.id} tabIndex={-1} aria-describedby={whole.describedBy}>
        <legend className="usa-legend">{title}</legend>
        {whole.notes}
        {kinds.map(({ value, label, listed }) => (
          <CheckboxField
            key={value}
            name={`${group.id}.${value}`}
            label={label}
            {...(listed.length > 0 && {
              checked: true,
              disabled: true,
              hint: `Listed: ${listed.join(", ")}`,
            })}
          />
        ))}
        {none && (
          <CheckboxField
            name={`${group.id}.none`}
            label="None of these"
            hint={`${none}.`}
            defaultChecked={statedNone}
          />
        )}
      </fieldset>
      <p className="wide-only small">
        <Link to={href("/applications/:id/lists/:list", { id, list: group.id })}>
          Use a table or paste rows instead<span className="usa-sr-only">: {title}</span>
        </Link>
      </p>
    </div>
  );
}

export default function Inventory({ loaderData: { frame, groups } }: Route.ComponentProps): ReactNode {
  return (
    <ApplicationPage
      frame={frame}
      title={INVENTORY_TITLE}
      intro="Include what you plan to build. Next you describe each, and can add more of the same kind."
      width="wide"
      edits
    >
      <ActionForm>
        <div className="inventory">
          {groups.map((group) => (
            <Group key={group.id} group={group} id={frame.id} />
          ))}
        </div>
        <ButtonRow>
          <ContinueButton />
        </ButtonRow>
      </ActionForm>
    </ApplicationPage>
  );
}
