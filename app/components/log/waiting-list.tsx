import type { ReactNode } from "react";
import { href, useLocation } from "react-router";
import { withNext } from "#lib/access";
import { plural } from "#lib/core";
import { formatMoment } from "#lib/dates";
import { describeEntry, KIND_LABELS, type LoggedStructure } from "#lib/log";
import { Alert, Button, Panel, Tag } from "#ui";
import { amend, forget, type Queued } from "./queue.client.ts";
import type { Phone } from "./use-queue.ts";

const waitingIn = ({ queued }: Phone): Queued[] => queued.filter(({ sent }) => !sent);

/** Stays in view at the foot of the screen, so that whoever saves a form sees what became of it. */
export function QueueStatus({ phone, saved }: { phone: Phone; saved: boolean }): ReactNode {
  const { pathname } = useLocation();
  const waiting = waitingIn(phone);
  const refused = waiting.some(({ refusal }) => refusal);
  return (
    <div className="log-status" role="status">
      {waiting.length > 0 ? (
        <Alert tone={refused ? "error" : "warning"}>
          <p>
            <a href="#waiting">{plural(waiting.length, "entry is", "entries are")} waiting on this phone</a>.{" "}
            {refused ? (
              "The portal refused one."
            ) : phone.sending === "signed-out" ? (
              <a href={withNext(href("/sign-in"), pathname)}>Sign in again to send what is waiting.</a>
            ) : (
              phone.sending === "unreached" && "Open this page when you have a signal."
            )}
          </p>
        </Alert>
      ) : (
        saved && <Alert tone="success" title="Saved in the log" />
      )}
    </div>
  );
}

function Refused({ queued, send }: { queued: Queued; send: () => void }): ReactNode {
  const retry = (change: Partial<Queued>) => (): void =>
    void amend(queued.id, { ...change, refusal: undefined }).then(send);
  return (
    <>
      <p>{queued.refusal}</p>
      <p className="link-row">
        <Button type="button" look="link" onClick={retry({})}>
          Try again
        </Button>
        {queued.photos.length > 0 && (
          <Button type="button" look="link" onClick={retry({ photos: [] })}>
            Send it without photos
          </Button>
        )}
        <Button
          type="button"
          look="link"
          onClick={() => confirm("Delete this entry from the phone?") && void forget([queued])}
        >
          Delete it
        </Button>
      </p>
    </>
  );
}

export function WaitingList({
  phone,
  structures,
}: {
  phone: Phone;
  structures: LoggedStructure[];
}): ReactNode {
  const waiting = waitingIn(phone);
  if (waiting.length === 0) return null;
  return (
    <Panel title="Waiting on this phone" id="waiting">
      <ul className="rows">
        {waiting.map((queued) => (
          <li key={queued.id}>
            <div className="rows__head">
              <strong>{formatMoment(new Date(queued.madeAt))}</strong>
              {queued.refusal ? <Tag tone="error">Not saved</Tag> : <Tag tone="warning">Waiting</Tag>}
            </div>
            {queued.entries.map((entry, index) => (
              <p key={index}>
                {KIND_LABELS[entry.kind]}. {describeEntry(entry, structures)}
              </p>
            ))}
            {queued.photos.length > 0 && (
              <p className="muted small">With {plural(queued.photos.length, "photo")}.</p>
            )}
            {queued.refusal && <Refused queued={queued} send={phone.send} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
