import { nameKey } from "#lib/animal-units";
import { COUNTIES } from "#lib/counties";
import type { Option, Question, QuestionId, Reader, Section } from "../engine/index.ts";

const plain = (values: readonly string[]): Option[] => values.map((value) => ({ value, label: value }));
const QUARTERS = plain(["NE", "NW", "SE", "SW"]);

const isFurtherSite = (site: Reader): boolean =>
  site.entries("sites").some(({ id }, index) => index === 0 && id !== site.id);

/** A further site is most often near the one before it. */
const asLastSite =
  (question: QuestionId): Question["offer"] =>
  (site) => {
    const last = site.entries("sites").findLast((each) => each.id !== site.id && each.typed[question]);
    const value = last?.typed[question];
    return last && value ? { value, note: `Filled in as for ${last.name}.` } : undefined;
  };

function mailingAddress(site: Reader): ReturnType<NonNullable<Question["offer"]>> {
  const [street, city] = [site.farm.text("street"), site.farm.text("city")];
  const isLocal = /^wi(s\.?|sconsin)?$/i.test(site.farm.text("state") ?? "");
  if (isFurtherSite(site) || !street || !city || !isLocal || /\b(p\.? ?o\.?|box)\b/i.test(street))
    return undefined;
  return { value: `${street}, ${city}`, note: "Filled in from your mailing address." };
}

const idsByName = new WeakMap<Reader[], Map<string, string>>();

/** Worksheets, drawings and checklist items are told apart by these names. */
export function nameQuestion(list: string, noun: string, hint: string): Question {
  const isTaken = (name: string, entry: Reader): boolean => {
    const all = entry.entries(list);
    const firsts =
      idsByName.get(all) ?? new Map(all.toReversed().map((each) => [nameKey(each.name), each.id]));
    idsByName.set(all, firsts);
    return (firsts.get(nameKey(name)) ?? entry.id) !== entry.id;
  };
  return {
    id: "name",
    type: "text",
    label: `Name of the ${noun}`,
    hint,
    check: (name, entry) =>
      isTaken(name, entry) ? `Another ${noun} has this name. Give each its own.` : undefined,
  };
}

/** With one site there is nothing to ask. */
export const SITE_QUESTION: Question = {
  id: "site",
  type: "entry",
  list: "sites",
  label: "Which site is it at?",
  when: (entry) => entry.entries("sites").length > 1,
};

export function siteIdOf(entry: Reader): string | undefined {
  const sites = entry.entries("sites");
  return sites.length > 1 ? entry.text("site") : sites[0]?.id;
}

function checkDirection(direction: string, site: Reader): string | undefined {
  const range = site.typed.range ?? "";
  const typed = /\d\.?\s*([EW])/.exec(range.toUpperCase())?.[1] ?? direction;
  return typed === direction ? undefined : `You entered the range as ${range}. Fix whichever is wrong.`;
}

export const SITES: Section = {
  id: "sites",
  title: "Sites",
  part: "3400-25",
  lists: [
    {
      id: "sites",
      title: "Sites",
      noun: "site",
      intro:
        "List the main site first, then every other place where the operation keeps animals or stores manure.",
      nameQuestion: "name",
      columns: {
        name: ["Name", "Site", "Site name"],
        address: ["Address", "Street"],
        county: ["County"],
        municipality: ["Town, city or village", "Town", "Municipality"],
        township: ["Township", "Twp"],
        range: ["Range", "Rng"],
        rangeDirection: ["East or west", "Direction", "E/W"],
        section: ["Section", "Sec"],
        quarter: ["Quarter", "Q"],
        quarterQuarter: ["Quarter-quarter", "QQ"],
        commonOwnership: ["Same owner as the main site", "Same owner"],
        ties: ["Other ties", "Ties"],
      },
    },
  ],
  pages: [
    {
      id: "site",
      title: "Site",
      step: "Site",
      intro:
        "A site is one place where the operation keeps animals or stores manure. If it has several, add each.",
      list: "sites",
      questions: [
        nameQuestion("sites", "site", "What you call it, like Home farm."),
        {
          id: "address",
          type: "text",
          label: "Address of the site",
          hint: "Street or fire number, and post office.",
          offer: mailingAddress,
        },
        {
          id: "county",
          type: "choice",
          label: "County",
          options: plain(COUNTIES),
          offer: asLastSite("county"),
        },
        { id: "municipality", type: "text", label: "Town, city or village", hint: "Like Town of Casco." },
        {
          id: "commonOwnership",
          type: "yes-no",
          heading: "How it is tied to the main site",
          label: "Does it have the same owner or management as the main site?",
          citation: "NR 243.03(4)",
          when: isFurtherSite,
        },
        {
          id: "ties",
          type: "choices",
          label: "What else ties it to the rest of the operation?",
          hint: "Choose all that apply.",
          options: [
            { value: "adjacent", label: "The sites are next to each other" },
            { value: "shared-land", label: "They share spreading land or a nutrient management plan" },
            { value: "shared-storage", label: "Their waste is mixed in common storage" },
            { value: "none", label: "None of these" },
          ],
          when: isFurtherSite,
          check: (ties) =>
            ties !== "none" && ties.includes("none") ? "Choose “None of these” only on its own." : undefined,
        },
      ],
    },
    {
      id: "location",
      title: "Legal description",
      step: "Site",
      intro: "You can find this on the property tax bill or in the county plat book.",
      list: "sites",
      questions: [
        {
          id: "township",
          type: "number",
          whole: true,
          min: 1,
          max: 53,
          unit: "N",
          readAs: "township",
          label: "Township",
          hint: "1 to 53. Every Wisconsin township is north.",
        },
        { id: "range", type: "number", whole: true, min: 1, max: 30, readAs: "range", label: "Range" },
        {
          id: "rangeDirection",
          type: "choice",
          label: "Is the range east or west?",
          check: checkDirection,
          options: [
            { value: "E", label: "East" },
            { value: "W", label: "West" },
          ],
        },
        {
          id: "section",
          type: "number",
          whole: true,
          min: 1,
          max: 36,
          readAs: "section",
          label: "Section",
          hint: "1 to 36.",
        },
        { id: "quarter", type: "choice", label: "Quarter", options: QUARTERS },
        { id: "quarterQuarter", type: "choice", label: "Quarter-quarter", options: QUARTERS },
        {
          id: "latitude",
          type: "number",
          min: 42.4,
          max: 47.4,
          readAs: "latitude",
          label: "Latitude",
          hint: "In decimal degrees, like 44.5552.",
          optional: (site) => site.number("longitude") === undefined,
        },
        {
          id: "longitude",
          type: "number",
          min: -93,
          max: -86.2,
          readAs: "longitude",
          label: "Longitude",
          hint: "With its minus sign, like -87.6181.",
          optional: (site) => site.number("latitude") === undefined,
        },
      ],
    },
  ],
};
