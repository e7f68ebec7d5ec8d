import type { ReactNode } from "react";
import { href, Link } from "react-router";
import {
  carryOver,
  centerOf,
  describeSize,
  dimensionsOf,
  mapShape,
  shapeFrom,
  toWkt,
  type Shape,
} from "#lib/geometry";
import { Button, ButtonRow, RadioField, SelectField, Submit, TextField } from "#ui";
import { freeName, PRODUCTION, type Item } from "./drawing.ts";
import { KindField, STAGES } from "./kind-field.tsx";
import { LocalForm } from "./local-form.tsx";
import { SizeForm } from "./size-form.tsx";
import { FORMS, usualForm, type Form } from "./sketch.ts";
import type { Editor, Task } from "./use-editor.ts";

export function startDrawing({ start }: Editor, { key, name, kind }: Item): void {
  start({ is: "draw", key, name, form: usualForm(kind), points: [] });
}

const newId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(6))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export function AddPanel({ editor }: { editor: Editor }): ReactNode {
  const { map, drawing, start } = editor;
  function add({ kind = "", stage = "" }: Record<string, string>): void {
    const [list, type = ""] = kind.split("/");
    const key = `${list}/${newId()}`;
    const label = map.kinds.find((each) => each.key === kind)?.label ?? "";
    const name = freeName(label, [...map.namesElsewhere, ...drawing.items.map((item) => item.name)]);
    const adds = { [`${key}/name`]: name, [`${key}/type`]: type, [`${key}/stage`]: stage };
    start({ is: "draw", key, name, adds, form: usualForm(kind), points: [] });
  }
  return (
    <section className="with-script">
      <h2>Add something new</h2>
      <LocalForm onSubmit={add}>
        <KindField
          name="kind"
          label="What is it?"
          hint="It joins your lists too."
          kinds={map.kinds}
          defaultValue="facilities/housing"
        />
        <RadioField
          name="stage"
          label="Is it existing or proposed?"
          inline
          defaultValue="existing"
          choices={STAGES.filter(({ value }) => value !== "modified")}
        />
        <Submit>Draw it</Submit>
      </LocalForm>
    </section>
  );
}

export function DrawPanel({
  editor,
  task,
}: {
  editor: Editor;
  task: Extract<Task, { is: "draw" }>;
}): ReactNode {
  const { start, place, handle, drawing } = editor;
  const { form } = task;
  const forms = Object.entries(FORMS).filter(
    ([value]) => task.key !== drawing.siteKey || !["line", "point"].includes(value),
  );
  return (
    <section>
      <h2>Draw {task.name}</h2>
      {task.key.startsWith("structures/") && (
        <p>Follow the inside of its top edge, because its size is used to estimate what it holds.</p>
      )}
      <SelectField
        name="form"
        label="Draw it as"
        choices={forms.map(([value, { label }]) => ({ value, label }))}
        value={form}
        onChange={({ target }) => start({ ...task, form: target.value as Form, points: [] })}
      />
      {(form === "rectangle" || form === "circle") && (
        <>
          <h3>Or type its size</h3>
          <SizeForm
            key={form}
            form={form}
            button="Put it at the cross"
            onSize={(size) => place(shapeFrom(size, handle.current?.viewpoint().center ?? drawing.origin))}
          />
        </>
      )}
    </section>
  );
}

function EntryFields({
  editor: { values, change, map },
  item: { key, kind, stage },
}: {
  editor: Editor;
  item: Item;
}): ReactNode {
  const list = key.split("/")[0] ?? "";
  const set = (answer: string, value: string): void =>
    change({ [`${key}/${answer}`]: value }, answer === "name" ? key : undefined);
  const kinds = map.kinds
    .filter((each) => each.key.startsWith(`${list}/`))
    .map((each) => ({ value: each.key, label: each.label }));
  const blank = (known: boolean): string | undefined => (known ? undefined : "Choose");
  return (
    <>
      <TextField
        name="name"
        label="Name"
        maxLength={200}
        value={values[`${key}/name`] ?? ""}
        onChange={({ target }) => set("name", target.value)}
      />
      <SelectField
        name="type"
        label="Kind"
        choices={kinds}
        blank={blank(kinds.some(({ value }) => value === kind))}
        value={kind}
        onChange={({ target }) => set("type", target.value.split("/")[1] ?? "")}
      />
      <SelectField
        name="stage"
        label="Existing or proposed"
        choices={STAGES}
        blank={blank(stage !== "")}
        value={stage}
        onChange={({ target }) => set("stage", target.value)}
      />
    </>
  );
}

export function ItemPanel({
  editor,
  item,
  shape,
  applicationId,
}: {
  editor: Editor;
  item: Item;
  shape: Shape;
  applicationId: string;
}): ReactNode {
  const { start, place, change, handle, map } = editor;
  const [{ key, name }, size, center] = [item, dimensionsOf(shape), centerOf([shape])];
  const isEntry = item.kind !== PRODUCTION;
  // A line and the production area have no inside to take hold of.
  const toDrag =
    shape.kind === "point" || size?.form === "circle"
      ? "it"
      : `${isEntry && shape.kind === "area" ? "it, " : ""}a corner or a side`;
  function erase(answers: string[], said: string): void {
    change(Object.fromEntries(answers.map((answer) => [`${key}/${answer}`, ""])));
    start({ is: "browse" }, said);
    handle.current?.focus();
  }
  function leave(): void {
    start({ is: "browse" });
    handle.current?.focus();
  }
  return (
    <section>
      <h2>{name}</h2>
      <p>
        {shape.kind !== "point" && `${describeSize(shape)}. `}Drag {toDrag} to fix it.
      </p>
      {isEntry && <EntryFields editor={editor} item={item} />}
      {size && (
        <SizeForm
          key={toWkt(shape)}
          form={size.form}
          now={size}
          button="Change its size"
          onSize={(next) => place(shapeFrom(next, center))}
        />
      )}
      <ButtonRow>
        <Button type="button" onClick={leave}>
          Done
        </Button>
      </ButtonRow>
      <div className="more">
        <Button
          type="button"
          look="link"
          onClick={() =>
            place(mapShape(shape, carryOver(center, handle.current?.viewpoint().center ?? center)))
          }
        >
          Move it to the cross
        </Button>
        <Button type="button" look="link" onClick={() => startDrawing(editor, item)}>
          Draw it again
        </Button>
        <Button type="button" look="link" onClick={() => erase(["geometry"], `${name} is off the map.`)}>
          Take it off the map{isEntry && ", but keep it listed"}
        </Button>
        {isEntry && !map.answered.includes(key) && (
          <Button
            type="button"
            look="link"
            onClick={() => erase(["name", "type", "stage", "geometry"], `${name} is deleted.`)}
          >
            Delete it from the map and the list
          </Button>
        )}
        {isEntry && (
          <Link
            to={href("/applications/:id/lists/:list", { id: applicationId, list: key.split("/")[0] ?? "" })}
          >
            Answer its other questions
          </Link>
        )}
      </div>
    </section>
  );
}
