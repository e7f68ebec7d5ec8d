import { useState, type ReactNode } from "react";
import { href, useRevalidator } from "react-router";
import { uploadFile } from "#app/components/applications/attachments/upload-file.ts";
import { feetBetween, mapShape, planeAt, writeBackdrop, type Shape } from "#lib/geometry";
import { Button, Details, Submit, TextField, type Problem } from "#ui";
import { askForFeet, feetIn, LocalForm } from "./local-form.tsx";
import type { Editor, Task } from "./use-editor.ts";

/** A photo is first laid this many pixels wide, so that all of it shows on a phone. */
const FIRST_PIXELS = 340;

/** The photo is the site's own aerial photograph from the checklist, so it is uploaded only once. */
export function PhotoPanel({ editor, applicationId }: { editor: Editor; applicationId: string }): ReactNode {
  const { map, drawing, start, change, handle } = editor;
  const { revalidate } = useRevalidator();
  const [said, setSaid] = useState("");
  const current = map.photos.find(({ fileId }) => fileId === drawing.backdrop?.fileId);
  const isTraced = drawing.shapes.length > 0;

  async function upload(file: File | undefined): Promise<void> {
    if (!file) return;
    const url = href("/applications/:id/uploads/:itemId/:documentId?", {
      id: applicationId,
      itemId: `aerial-map.${map.site.id}`,
    });
    const { refused } = await uploadFile(url, file, new AbortController().signal, (part) =>
      setSaid(`Sending ${file.name}: ${Math.round(100 * part)}%`),
    );
    if (refused.length === 0) await revalidate();
    setSaid(refused[0] ?? `${file.name} is added.`);
  }

  function lay(fileId: string): void {
    const { center = drawing.origin, feetPerPixel = 1 } = handle.current?.viewpoint() ?? {};
    const half = (FIRST_PIXELS * feetPerPixel) / 2;
    const across: Shape = mapShape(
      {
        kind: "line",
        paths: [
          [
            [-half, 0],
            [half, 0],
          ],
        ],
      },
      planeAt(center).toPosition,
    );
    start({
      is: "scale",
      backdrop: fileId === current?.fileId && drawing.backdrop ? drawing.backdrop : { fileId, across },
      points: [],
    });
  }

  return (
    <div className="with-script">
      <Details summary="Trace on your own aerial photo">
        <TextField
          type="file"
          name="photo"
          label="Add an aerial photo"
          hint="Taken from straight above, with north at the top. It is also attached as this site's aerial photograph."
          accept="image/*,.pdf"
          onChange={({ target }) => void upload(target.files?.[0])}
        />
        <p role="status">{said}</p>
        <div className="more">
          {map.photos.map(({ fileId, name }) => (
            <Button key={fileId} type="button" look="link" onClick={() => lay(fileId)}>
              {fileId === current?.fileId ? `Set the scale of ${name} again` : `Trace on ${name}`}
            </Button>
          ))}
          {current && drawing.pin && (
            <Button type="button" look="link" onClick={() => start({ is: "align", withShapes: true })}>
              Line the photo{isTraced && " and the shapes"} up with the pin
            </Button>
          )}
          {current && drawing.pin && isTraced && (
            <Button type="button" look="link" onClick={() => start({ is: "align", withShapes: false })}>
              Line only the photo up with the pin
            </Button>
          )}
          {current && (
            <Button type="button" look="link" onClick={() => change({ [`${drawing.siteKey}/backdrop`]: "" })}>
              Take the photo off the map
            </Button>
          )}
        </div>
      </Details>
    </div>
  );
}

/** Points this close together would give a poor scale. */
const FEWEST_PIXELS = 20;

export function ScalePanel({
  editor,
  task: { backdrop, points },
}: {
  editor: Editor;
  task: Extract<Task, { is: "scale" }>;
}): ReactNode {
  const { drawing, change, start, handle } = editor;
  function scale({ distance }: Record<string, string>): Problem[] | void {
    const [[from, to], feet, at] = [points, feetIn(distance), handle.current?.viewpoint()];
    if (!from || !to || !at) return [{ field: "distance", message: "Mark two points on the photo first." }];
    if (feetBetween(from, to) < FEWEST_PIXELS * at.feetPerPixel)
      return [{ field: "distance", message: "Mark two points that are farther apart." }];
    if (!feet) return [askForFeet("distance")];
    const [{ toFeet, toPosition }, factor] = [planeAt(at.center), feet / feetBetween(from, to)];
    const across = mapShape(backdrop.across, (end) =>
      toPosition([toFeet(end)[0] * factor, toFeet(end)[1] * factor]),
    );
    change({ [`${drawing.siteKey}/backdrop`]: writeBackdrop({ ...backdrop, across }) });
    start({ is: "browse" }, "The photo is to scale. You can trace on it now.");
    handle.current?.goTo(at.center, at.feetPerPixel * factor);
    handle.current?.focus();
  }
  return (
    <section>
      <h2>Set the photo’s scale</h2>
      <p>
        Mark two points whose distance you know, such as the ends of a long barn or of the photo’s scale bar.
        {drawing.shapes.length > 0 && " What you have already drawn keeps its size."}
      </p>
      <LocalForm onSubmit={scale}>
        <TextField name="distance" label="Feet between the two points" inputMode="decimal" width="short" />
        <Submit>Set the scale</Submit>
      </LocalForm>
    </section>
  );
}
