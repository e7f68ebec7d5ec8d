import type { Application } from "#db/applications";
import { rememberer } from "#db/connection";
import { dnrEquivalencies } from "#db/reviews";
import { papersOf, sourceOf, type Content, type Needs, type Paper, type Source } from "#forms/made";
import { isMade, madeNote, type Evidence } from "#lib/completeness";
import { isEditable } from "#lib/workflow";
import { digestOf, type Portal } from "#server/platform";
import { yearsLog } from "../term/years-log.ts";

export type Made = Needs | { content: Content; fingerprint: string };

/** The papers that can be made from one source. Each is made when it is first asked for, and only once. */
export class Papers {
  readonly all: Paper[];
  readonly #source: Source;
  #answers: string | undefined;
  readonly #made = new Map<Paper, Made>();

  constructor(source: Source) {
    this.#source = source;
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

  /**
   * What an accepted document is kept with. The first note is of all that it says. The second is of its figures
   * and all the answers, so it still holds after a release that changes only the wording.
   */
  *notesOn({ content, fingerprint }: Exclude<Made, Needs>): Generator<string> {
    yield madeNote(fingerprint);
    if (this.#source.log) return;
    this.#answers ??= digestOf(this.#source.filled);
    yield madeNote(digestOf([this.#answers, JSON.stringify(content).match(/\d+/g)]).slice(0, 32));
  }

  /** Whether making an accepted document again would give what it says. */
  stillSays({ itemId, confirmed }: Evidence["attachments"][number]): boolean {
    const paper = this.all.find(({ id }) => id === itemId);
    const made = paper && this.made(paper);
    if (!made || "needs" in made) return false;
    for (const note of this.notesOn(made)) if (confirmed.includes(note)) return true;
    return false;
  }
}

const [rememberSource, remember] = [rememberer<Source>(), rememberer<Papers>()];

/** A draft's estimates are read from it too, so its days of storage are worked out once after an edit. */
export const sharedSource = ({ answers, kind, formVersion }: Application): Source =>
  rememberSource(answers, [kind, formVersion], () => sourceOf({ answers, kind, formVersion }));

export function papersNow(portal: Portal, application: Application): Papers {
  const { answers, kind, formVersion, operationId } = application;
  const { log, version } = yearsLog(portal, application) ?? {};
  const equivalencies = dnrEquivalencies(portal.db, operationId);
  return remember(answers, [kind, formVersion, version, equivalencies], () => {
    const isDecided = Object.keys(equivalencies).length > 0;
    const source = isDecided ? sourceOf({ ...application, equivalencies }) : sharedSource(application);
    return new Papers({ ...source, log });
  });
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
