import type { ReactNode } from "react";
import type { ChangesDraft } from "#server/applications";
import { FlagList, List, Panel } from "#ui";

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      {lines.length === 0 ? (
        <p>No change to the herd, the sites or the structures.</p>
      ) : (
        <List items={lines} />
      )}
    </>
  );
}

/** The comparison as it stands now, which a statement saved earlier may have fallen behind. */
export function ChangesPanel({ draft }: { draft: ChangesDraft }): ReactNode {
  const { made, expected, flags, comparedWith } = draft;
  return (
    <Panel title="What your answers show">
      <p>
        Bring the animals, sites and structures up to date first. The portal drafts the statement from them,
        for you to check and add to.
        {!made && " It has no earlier application from this farm, so describe this term's changes yourself."}
      </p>
      {made && <Lines title={`Since application ${comparedWith}`} lines={made} />}
      <Lines title="In the next term" lines={expected} />
      <FlagList flags={flags} />
    </Panel>
  );
}
