import type { ComponentProps, ReactNode } from "react";
import { href } from "react-router";
import type { ApplicationFrame } from "#server/applications";
import { Alert, Page, Tag } from "#ui";
import { filingLabel } from "#lib/workflow";

interface Props extends Omit<ComponentProps<typeof Page>, "caption"> {
  frame: ApplicationFrame;
  /** The page changes the application, so it warns when that would cancel a request to sign. */
  edits?: boolean;
  /** In place of the farm and the kind, on a page that names both itself. */
  about?: string;
}

/** Every page of an application: whose it is, whether it is filed, and the way back to its task list. */
export function ApplicationPage({ frame, edits, about, children, ...page }: Props): ReactNode {
  const caption = (
    <div className="application-caption">
      <span>{about ?? `${frame.operationName} · ${frame.kindLabel}`}</span>
      <Tag tone={frame.filedOn && !frame.awaitsFiling ? "success" : "warning"}>{filingLabel(frame)}</Tag>
    </div>
  );
  return (
    <Page back={{ to: href("/applications/:id", frame), label: "Task list" }} caption={caption} {...page}>
      {edits && frame.canEdit && frame.state === "awaiting-signature" && (
        <Alert tone="warning" title={`This ${frame.noun} is waiting to be signed`}>
          <p>Any change cancels that request, and you will have to send it to be signed again.</p>
        </Alert>
      )}
      {children}
    </Page>
  );
}
