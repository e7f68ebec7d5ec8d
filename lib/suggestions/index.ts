import {
  drawingFor,
  SUPPORTING_DOCUMENTS,
  type ChecklistItem,
  type FacilityFacts,
} from "../completeness/index.ts";
import { TOPICS } from "./topics.ts";

interface Named {
  id: string;
  name: string;
}

interface Farm {
  checklist: readonly ChecklistItem[];
  sites: readonly Named[];
  facilities: readonly FacilityFacts[];
}

/** Ids of checklist items, in the checklist's order. Nothing is attached until the applicant confirms it. */
export interface Suggestion {
  /** What the file appears to answer. */
  suggested: string[];
  /** Of the right kind, where the file does not say which site or structure it is about. */
  possible: string[];
}

/** "NorthLagoon_Pit2.PDF" becomes "north lagoon pit 2 pdf". */
const wordsOf = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, " ")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .replace(/\b0+(?=\d\b)/g, "")
    .trim();

const topicOf = ({ id }: ChecklistItem): string => id.replace(/\..*/, "");
const FILLER = new Set(["the", "and", "farm", "site", "dairy", "new", "manure", "storage", "plan", "map"]);

/** Those whose whole name is in the text. A longer name goes first, so "Pit" is not found in "North pit". */
function namedIn(text: string, subjects: readonly Named[]): string[] {
  let rest = ` ${text} `;
  return subjects
    .map(({ id, name }) => ({ id, phrase: ` ${wordsOf(name)} ` }))
    .sort((a, b) => b.phrase.length - a.phrase.length)
    .filter(({ phrase }) => phrase.trim() && rest !== (rest = rest.replaceAll(phrase, " | ")))
    .map(({ id }) => id);
}

/** Those with a word in the text that no other has, such as "heifer" for "Heifer site". */
function hintedIn(text: string, subjects: readonly Named[]): string[] {
  const names = subjects.map(({ id, name }) => ({ id, words: wordsOf(name).split(" ") }));
  return text.split(" ").flatMap((word) => {
    const [holder, other] = names.filter(({ words }) => words.includes(word));
    return holder && !other && /^\p{L}{3}/u.test(word) && !FILLER.has(word) ? holder.id : [];
  });
}

function subjectsOf(name: string, page: string, subjects: readonly Named[]): string[] {
  const named = namedIn(name, subjects);
  if (named.length > 0) return named;
  const hinted = hintedIn(name, subjects);
  if (hinted.length > 0) return hinted;
  // A sheet about one structure labels its neighbors too, so a page counts only if it names just one.
  const onPage = namedIn(page, subjects);
  return onPage.length === 1 ? onPage : [];
}

/** A name may join several kinds, as in "Aerial and soil maps". A page has one title, which comes first. */
function topicsOf(name: string, page: string, items: readonly ChecklistItem[]): string[] {
  const own = items.map((item) => {
    const title = new RegExp(`\\b${wordsOf(item.title.replace(/:.*/, ""))}\\b`);
    return [topicOf(item), { title }] as const;
  });
  // Kinds that this checklist lacks are looked for too, so that a soil map is never taken for another.
  const known = [...Object.entries(TOPICS), ...new Map<string, (typeof TOPICS)[string]>(own)];
  const titled = known.filter(([, { title }]) => title.test(name));
  const worded = known.filter(([, { word }]) => word?.test(name));
  const onPage = known
    .map((entry) => ({ entry, at: page.search(entry[1].title) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .slice(0, 1)
    .map(({ entry }) => entry);
  return [titled, worded, onPage].find((found) => found.length > 0)?.map(([topic]) => topic) ?? [];
}

/** The checklist items that a file seems to answer, going by its name and then by its first page. */
export function suggestItems(file: { name: string; firstPageText: string }, farm: Farm): Suggestion {
  const { sites, facilities } = farm;
  const [name, page] = [wordsOf(file.name), wordsOf(file.firstPageText)];
  const items = farm.checklist.filter((item) => item.takesFiles && item.id !== SUPPORTING_DOCUMENTS);
  const topics = topicsOf(name, page, items);
  // Where only one kind of document is required, a photo named IMG_0412 is most likely that.
  const required = new Set(items.filter((item) => item.required).map(topicOf));
  if (topics.length === 0 && required.size === 1) topics.push(...required);

  const [ofSites, ofFacilities] = [subjectsOf(name, page, sites), subjectsOf(name, page, facilities)];
  const candidates = items.filter((item) => topics.includes(topicOf(item)));
  const suggested = candidates
    .filter((item) => {
      const [subject, found] = item.facilityId ? [item.facilityId, ofFacilities] : [item.siteId, ofSites];
      if (subject && found.length > 0) return found.includes(subject);
      return candidates.every((other) => other === item || topicOf(other) !== topicOf(item));
    })
    .map(({ id }) => id);
  const possible = suggested.length > 0 ? [] : candidates.map(({ id }) => id);

  // One site plan often serves as the drawing of every structure that it labels.
  const isSitePlan = topics.includes("site-drawing");
  if (isSitePlan || (topics.length === 0 && /\b(drawings?|dwg|dxf)\b/.test(name))) {
    const drawn = isSitePlan ? namedIn(page, facilities) : ofFacilities;
    for (const facility of facilities) {
      const drawing = facility.family === "housing" ? undefined : drawingFor(facility);
      if (drawing) (drawn.includes(facility.id) ? suggested : possible).push(drawing);
    }
  }
  const among = (ids: string[]): string[] => items.map(({ id }) => id).filter((id) => ids.includes(id));
  return { suggested: among(suggested), possible: among(possible).filter((id) => !suggested.includes(id)) };
}
