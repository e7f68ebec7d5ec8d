import { useState, type ReactNode } from "react";
import { ANIMAL_TYPES, findAnimalType } from "#lib/animal-units";
import {
  CHANGE_KINDS,
  CHANGE_LABELS,
  MAX_CHANGE_LINES,
  MAX_CHANGES,
  type ChangeFields,
  type ChangeKind,
  type PlanReading,
} from "#lib/growth";
import { nextNumber } from "#lib/herd/query";
import { useFormState } from "../ui/form-state.ts";
import { CheckboxField, Details, SelectField, TextField, type Choice } from "#ui";
import { FormButton } from "./live-form.tsx";

const WORDS: Record<ChangeKind, { date: string; head: string; newSite?: string }> = {
  add: { date: "Date they arrive", head: "Head added" },
  grow: { date: "Growth starts", head: "Head added in all" },
  sell: { date: "Date they leave", head: "Head sold" },
  "add-site": { date: "Date it is stocked", head: "Head", newSite: "Name of the new site" },
  purchase: { date: "Date of the purchase", head: "Head bought", newSite: "Name of the operation" },
};

interface CardProps extends ChangeFields {
  position: number;
  types: Choice[];
  sites: Choice[];
}

function SiteField({ name, kind, sites }: { name: string; kind: ChangeKind; sites: Choice[] }): ReactNode {
  const { newSite } = WORDS[kind];
  const typed = useFormState().values?.[name];
  if (newSite) return <TextField name={name} label={newSite} />;
  // A link may name a site outright, even one that is not among today's.
  const known = sites.map((site) => (site.label === typed ? { ...site, value: typed } : site));
  const choices =
    !typed || known.some(({ value }) => value === typed) ? known : [...known, { value: typed, label: typed }];
  return choices.length > 1 && <SelectField name={name} label="Site" choices={choices} />;
}

function ChangeCard({ number, kind, lines, totals, position, types, sites }: CardProps): ReactNode {
  const at = `c${number}`;
  const next = nextNumber(lines, MAX_CHANGE_LINES);
  const [fromCalculator] = useState(totals);
  return (
    <fieldset className="usa-fieldset entry-card">
      <legend>
        Change {position + 1}: {CHANGE_LABELS[kind]}
      </legend>
      <input type="hidden" name={`${at}.kind`} value={kind} />
      <div className="field-pair">
        <TextField type="date" name={`${at}.date`} label={WORDS[kind].date} />
        {kind === "grow" && <TextField type="date" name={`${at}.until`} label="Growth ends" />}
      </div>
      <SiteField name={`${at}.site`} kind={kind} sites={sites} />
      {fromCalculator && (
        <CheckboxField
          name={`${at}.totals`}
          value="yes"
          label="These counts include today’s herd at this site"
        />
      )}
      {lines.map((line) => (
        <div key={line} className="change-line">
          <SelectField name={`${at}.a${line}.type`} label="Animal type" choices={types} blank="Choose" />
          <TextField
            name={`${at}.a${line}.head`}
            label={totals ? "Head in all" : WORDS[kind].head}
            inputMode="numeric"
            width="short"
          />
          {lines.length > 1 && (
            <FormButton name="remove" value={`${at}.a${line}`} then={`${at}.date`} look="link">
              Remove this type
            </FormButton>
          )}
        </div>
      ))}
      {next !== undefined && (
        <FormButton name="add" value={`${at}.a${next}.type`} then={`${at}.a${next}.type`} look="link">
          Add another type
        </FormButton>
      )}
      <FormButton name="remove" value={at} then="add-change" look="link">
        Remove change {position + 1}
      </FormButton>
    </fieldset>
  );
}

export function ChangeList({ sites, changes }: PlanReading): ReactNode {
  const own = sites.flatMap((site) => site.entries.map(({ type }) => type));
  const types = [...new Set([...ANIMAL_TYPES.map(({ id }) => id), ...own])].map((value) => ({
    value,
    label: findAnimalType(value)?.label ?? value,
  }));
  const added = changes.flatMap(({ kind, change }) => (WORDS[kind].newSite && change?.site) || []);
  // Today's sites go by number, so that renaming one cannot strand a change.
  const siteChoices = [
    ...sites.map(({ number, name }) => ({ value: number === 1 ? "" : `s${number}`, label: name })),
    ...[...new Set(added)]
      .filter((name) => !sites.some((site) => site.name === name))
      .map((name) => ({ value: name, label: name })),
  ];
  const next = nextNumber(
    changes.map((change) => change.number),
    MAX_CHANGES,
  );
  return (
    <section>
      <h2>2. Planned changes</h2>
      {changes.map((change, position) => (
        <ChangeCard key={change.number} {...change} position={position} types={types} sites={siteChoices} />
      ))}
      <p id="add-change" tabIndex={-1}>
        {next === undefined
          ? `A plan can have ${MAX_CHANGES} changes.`
          : changes.length > 0
            ? "Add another change:"
            : "What will change?"}
      </p>
      {next !== undefined && (
        <div className="change-kinds">
          {CHANGE_KINDS.map((kind) => (
            <FormButton
              key={kind}
              name="add"
              value={`c${next}.kind:${kind}`}
              then={`c${next}.date`}
              look="outline"
            >
              {CHANGE_LABELS[kind]}
            </FormButton>
          ))}
        </div>
      )}
    </section>
  );
}

/** Answers from the calculator that the planner does not use, but passes on to an application. */
const CARRIED = ["storesOrSpreads", "commonOwnership", "adjacent", "sharedLand", "sharedStorage"];

export function PlanSettings({ params }: { params: URLSearchParams }): ReactNode {
  const [startsOpen] = useState(() =>
    ["preliminaryFiled", "finalFiled", "permitStart"].some((name) => params.has(name)),
  );
  return (
    <section className="situation">
      <h2>3. The farm</h2>
      <TextField name="name" label="Farm name (optional)" hint="It goes at the top of the printed plan." />
      <CheckboxField name="situation" value="permitted" label="The farm already has a permit" />
      <div className="situation__permitted">
        <TextField type="date" name="expires" label="Date the permit expires" />
        <TextField
          name="maxAnimalUnits"
          label="Most AU the permit allows"
          hint="If it sets a maximum."
          inputMode="decimal"
          width="short"
        />
      </div>
      <Details summary="Dates you already know" open={startsOpen}>
        <div className="situation__first-permit">
          <TextField type="date" name="preliminaryFiled" label="Preliminary application filed" />
          <TextField type="date" name="finalFiled" label="Final application filed" />
        </div>
        <TextField
          type="date"
          name="permitStart"
          label="Start of the new permit"
          hint="If blank, the day it is first needed."
        />
      </Details>
      {CARRIED.map(
        (name) =>
          params.has(name) && <input key={name} type="hidden" name={name} value={params.get(name) ?? ""} />,
      )}
    </section>
  );
}
