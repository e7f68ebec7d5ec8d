import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { screenedAt } from "#server/standards";
import { linkIn } from "#app/components/standards/screening/links.ts";
import { Determinations, Findings } from "#app/components/standards/screening/results.tsx";
import { ScreenedPage } from "#app/components/standards/screening/screened-page.tsx";
import { SummaryParts } from "#app/components/standards/screening/standards-panel.tsx";
import { StorageAnswer } from "#app/components/herd/storage-answer.tsx";
import { DaysPicture, VolumePicture } from "#app/components/standards/screening/storage-picture.tsx";
import { ButtonLink, ButtonRow, FindingList, FlagList, Panel } from "#ui";
import { summaryParts, type ScreenedPlace, type ScreenedStorage } from "#forms/standards";
import { STORAGE } from "#lib/standards";
import type { Route } from "./+types/findings";

export function loader(args: Route.LoaderArgs) {
  const screened = screenedAt(args);
  const [frame, screening] = [screened.frame, screened.screening()];
  const { sites, structures, storage } = screening;
  return { frame, parts: summaryParts(screening), sites, structures, storage, leastDays: STORAGE.days.value };
}

/** The address of a page of questions, for someone who may answer them. */
type EditAt = ((page: string, entry?: string) => string) | undefined;

function Place({ place, editAt }: { place: ScreenedPlace; editAt: EditAt }): ReactNode {
  const { id, name, page, started, determinations, findings } = place;
  const link = editAt && (
    <Link to={editAt(page, id)}>
      {started ? "Change the answers" : "Answer the questions"}
      <span className="usa-sr-only">: {name}</span>
    </Link>
  );
  return (
    <Panel title={name} level={3} aside={link}>
      {started ? (
        <>
          <Determinations determinations={determinations} />
          <Findings findings={findings} />
        </>
      ) : (
        <p className="muted">Not screened yet.</p>
      )}
    </Panel>
  );
}

type StorageProps = { storage: ScreenedStorage; least: number; editAt: EditAt };

function Storage({ storage, least, editAt }: StorageProps): ReactNode {
  const { current, projected, flags, page } = storage;
  const herds = Object.entries({ "Current herd": current, "Projected herd": projected }).flatMap(
    ([label, { days, finding }]) =>
      days === undefined ? [] : { label, days, short: finding.outcome === "fails" },
  );
  const asked = projected.finding.outcome !== "not-applicable" || storage.started;
  return (
    <section id="storage">
      <h2>Days of liquid storage</h2>
      {projected.advice && <StorageAnswer advice={projected.advice} />}
      {herds.length > 0 && <DaysPicture herds={herds} least={least} />}
      <FlagList flags={flags} />
      <FindingList findings={[current.finding, projected.finding]} />
      {editAt && asked && (
        <Link to={editAt(page)}>
          {storage.started
            ? "Change the yearly amounts, or what the estimates assume"
            : "Give the yearly amounts"}
        </Link>
      )}
      {projected.structures.length > 0 && (
        <>
          <h3>Where the volume goes</h3>
          <div className="volumes">
            {projected.structures.map((volume, index) => (
              <VolumePicture key={index} volume={volume} />
            ))}
          </div>
        </>
      )}
    </section>
  );
}

export default function Standards({ loaderData }: Route.ComponentProps): ReactNode {
  const { frame, parts, sites, structures, storage, leastDays } = loaderData;
  const { id } = frame;
  const editAt: EditAt = frame.canEdit
    ? (page, entry) => href("/applications/:id/questions/:page/:entry?", { id, page, entry })
    : undefined;
  return (
    <ScreenedPage
      frame={frame}
      title="Screening against state standards"
      intro="Find what DNR would find, while there is time to fix it. These findings advise, and never block the application."
    >
      <SummaryParts parts={parts} {...frame.shown} />
      <Storage storage={storage} least={leastDays} editAt={editAt} />
      <section id="sites">
        <h2>Sites</h2>
        {sites.length === 0 && (
          <p>
            No site is listed yet.{" "}
            {editAt && (
              <Link to={href("/applications/:id/lists/:list", { id, list: "sites" })}>Add your sites</Link>
            )}
          </p>
        )}
        {sites.map((place) => (
          <Place key={place.id} place={place} editAt={editAt} />
        ))}
      </section>
      {structures.length > 0 && (
        <section id="structures">
          <h2>Storage structures</h2>
          {structures.map((place) => (
            <Place key={place.id} place={place} editAt={editAt} />
          ))}
        </section>
      )}
      <ButtonRow>
        {parts.some(({ outcome }) => outcome && outcome !== "not-applicable") && (
          <ButtonLink
            look="outline"
            to={linkIn(frame.shown, href("/applications/:id/standards.pdf", { id }))}
            reloadDocument
          >
            Download as PDF
          </ButtonLink>
        )}
        <Link to={`${href("/rules")}#fields`}>The rules and their sources</Link>
      </ButtonRow>
    </ScreenedPage>
  );
}
