import { type ReactNode, useEffect, useRef, useState } from "react";
import type { UploadLimits } from "#server/applications";
import { useActionData, useBlocker, useRevalidator } from "react-router";
import { Alert, Button, ErrorSummary, TextField } from "#ui";
import { plural } from "#lib/core";
import { uploadFile, type Sent } from "./upload-file.ts";

/** More files than this are counted instead of named. */
const NAMED = 3;

interface Props {
  label: string;
  /** Where script sends each file. Without script, the form posts to its own page. */
  to: string;
  limits: UploadLimits;
  multiple?: boolean;
  /** It is the drop zone for all documents, whose files are listed below it to be confirmed. */
  sorts?: boolean;
}

interface Sending {
  name: string;
  count: string;
  fraction: number;
  cancel: () => void;
}

function Progress({ name, count, fraction, cancel }: Sending): ReactNode {
  const sent = fraction >= 1;
  return (
    <div className="upload__progress">
      <p>
        <span role="status">
          {sent ? "Checking" : "Sending"} <strong>{name}</strong> {count}
        </span>
        {!sent && <span className="number">{Math.floor(fraction * 100)}%</span>}
      </p>
      {/* Without a value the bar shows work of unknown length. */}
      <progress key={String(sent)} aria-label={`Upload of ${name}`} value={sent ? undefined : fraction} />
      {!sent && (
        <Button type="button" look="link" onClick={cancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}

/** Warns before leaving mid-upload, because the person would never learn that a file was refused. */
function useWarningOnLeave(busy: boolean): void {
  const blocker = useBlocker(busy);
  useEffect(() => {
    if (blocker.state !== "blocked") return;
    if (confirm("A file is still on its way. Leave this page anyway?")) blocker.proceed();
    else blocker.reset();
  }, [blocker]);
  useEffect(() => {
    if (!busy) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [busy]);
}

/** With script, files go as soon as they are chosen, one at a time, with a progress bar. */
export function UploadForm({ label, to, limits, multiple, sorts }: Props): ReactNode {
  const posted = useActionData<{ upload?: Sent } | undefined>()?.upload;
  const { revalidate } = useRevalidator();
  const input = useRef<HTMLInputElement>(null);
  const waiting = useRef<File[]>([]);
  const [sending, setSending] = useState<Sending>();
  const [result, setResult] = useState(() => report(posted));
  useWarningOnLeave(sending !== undefined);

  async function sendChosen(): Promise<void> {
    const queue = waiting.current;
    const underWay = queue.length > 0;
    queue.push(...(input.current?.files ?? []));
    if (input.current) input.current.value = "";
    if (underWay || queue.length === 0) return;
    setResult(report(undefined));
    const all: Sent = { added: [], refused: [] };
    const stop = new AbortController();
    // Files chosen meanwhile join the queue, and this loop reaches them.
    for (const [index, file] of queue.entries()) {
      if (stop.signal.aborted) break;
      const count = queue.length > 1 ? `(${index + 1} of ${queue.length})` : "";
      const show = (fraction: number): void =>
        setSending({ name: file.name, count, fraction, cancel: () => stop.abort() });
      show(0);
      const { added, refused } =
        file.size > limits.maxBytes
          ? { added: [], refused: [`${file.name} was not added. ${limits.tooLarge}`] }
          : await uploadFile(to, file, stop.signal, show);
      all.added.push(...added);
      all.refused.push(...refused);
      if (added.length > 0) await revalidate();
    }
    waiting.current = [];
    setSending(undefined);
    setResult(report(all));
  }
  // On a weak signal, a file can be chosen before the script arrives.
  useEffect(() => void sendChosen(), []);

  return (
    <form
      className={sorts ? "upload upload--zone" : "upload"}
      method="post"
      encType="multipart/form-data"
      aria-busy={sending !== undefined}
    >
      <ErrorSummary problems={result.problems} />
      {result.added.length > 0 && (
        <Alert tone="success" announce>
          <p>
            Added{" "}
            {result.added.length > NAMED ? plural(result.added.length, "file") : result.added.join(", ")}.
          </p>
        </Alert>
      )}
      <TextField
        ref={input}
        type="file"
        name="file"
        label={label}
        hint={`${sorts ? "Drop them here or choose them, all at once. The portal suggests what each one is. " : ""}A PDF, photo or scan, or a CAD, GIS, Word, Excel or SnapPlus file. Up to ${limits.maxSize} each.`}
        multiple={multiple}
        onChange={() => void sendChosen()}
      />
      {sending && <Progress {...sending} />}
      <Button className="without-script">Upload</Button>
    </form>
  );
}

function report(sent: Sent | undefined): { added: string[]; problems: { message: string }[] } {
  return { added: sent?.added ?? [], problems: (sent?.refused ?? []).map((message) => ({ message })) };
}
