import type { Application } from "#db/applications";
import { rememberer } from "#db/connection";
import { papersOf, sourceOf, type Content, type Needs, type Paper, type Source } from "#forms/made";
import { isMade, madeNote, type Evidence } from "#lib/completeness";
import { isEditable } from "#lib/workflow";
import { digestOf, type Portal } from "#server/platform";
import { yearsLog } from "../term/years-log.ts";

export type Made = Needs | { content: Content; fingerprint: string };

/** The papers that can be made from one source. Each is made when it is first asked for, and only once. */
export class Papers {
  readonly all: Paper[];
  readonly #made = new Map<Paper, Made>();

  constructor(source: Source) {
    this.all = papersOf(source);
  }

  made(paper: Paper): Made {
    const known = this.#made.get(paper);
    if (known) return known;
    const content = paper.make();
    const made = "needs" in content ? content : { content, fingerprint: digestOf(content).slice(0, 32) };
    this.#made.set(paper, made);
    return made;
  }

  /** Whether making an accepted document again would give what it says. */
  stillSays({ itemId, confirmed }: Evidence["attachments"][number]): boolean {
    const paper = this.all.find(({ id }) => id === itemId);
    const made = paper && this.made(paper);
    return made !== undefined && "fingerprint" in made && confirmed.includes(madeNote(made.fingerprint));
  }
}

const remember = rememberer<Papers>();

export function papersNow(portal: Portal, application: Application): Papers {
  const { answers, kind, formVersion } = application;
  const { log, version } = yearsLog(portal, application) ?? {};
  return remember(
    answers,
    [kind, formVersion, version],
    () => new Papers({ ...sourceOf({ answers, kind, formVersion }), log }),
  );
}

/** What was signed stays as it was, even if a later release would word it differently. */
export function isOutdated(
  portal: Portal,
  application: Application,
  attached: Evidence["attachments"][number],
): boolean {
  return (
    isMade(attached) && isEditable(application.state) && !papersNow(portal, application).stillSays(attached)
  );
}
