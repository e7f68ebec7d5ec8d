/** How people name a kind of document. The patterns are tried on lowercase words with single spaces. */
interface Topic {
  /** Says what the document is, in its name or on its first page. */
  title: RegExp;
  /** Too common to trust on a page, but telling in a file's name. */
  word?: RegExp;
}

const SHEET = "(drawings?|layouts?|dwg)";

/** By the part of a checklist item's id before its dot. An item that is not here is known by its own title. */
export const TOPICS: Record<string, Topic> = {
  "aerial-map": { title: /\b(aerials?|air photos?|ortho ?(photos?|imagery)|satellite|location maps?)\b/ },
  "soil-map": {
    title: /\b(soils? (survey|maps?)|soil resource report)\b/,
    word: /\b(wss|soils?(?! (test|boring|sample|loss|pit|investigation)))\b/,
  },
  "site-drawing": {
    title: new RegExp(`\\b(site|farmstead) (plans?|${SHEET})\\b`),
    word: /\b(siteplan|farmstead)\b/,
  },
  "storage-drawing": { title: new RegExp(`\\b(storage|manure|treatment) ${SHEET}\\b`) },
  "systems-drawing": { title: new RegExp(`\\b(systems?|runoff( controls?)?|wells) ${SHEET}\\b`) },
  "areas-drawing": { title: new RegExp(`\\b(lots?|areas?|ancillary) ${SHEET}\\b`) },
  plans: {
    title: /\b(plans? (and )?spec(ification)?s|construction (plans?|drawings?))\b/,
    word: /\b(plans?|specs|specifications|design)\b/,
  },
  evaluation: { title: /\bevaluations?\b/, word: /\b(evals?|assessment)\b/ },
  "nutrient-plan": {
    title: /\b(nutrient (management |mgmt )?plan|snap ?plus)\b/,
    word: /\b(c?nmp|590|nutrient|snap ?db)\b/,
  },
  "environmental-questionnaire": {
    title: /\benvironmental (analysis|assessment|questionnaire)\b/,
    word: /\b(eaq|environmental|questionnaire)\b/,
  },
  "deferral-approval": { title: /\b(deferral|approval to defer)\b/ },
  "storage-calculation": { title: /\b(180 days?|storage calc(ulation)?s?|days of storage)\b/ },
  "flow-diagram": { title: /\bflow ?(diagram|chart)\b/ },
  "dnr-checklists": { title: /\b3400 0?25 [bcg]\b/, word: /\bchecklists?\b/ },
  "land-agreements": {
    title: /\b(spreading|land|manure|rental|lease) (agreements?|contracts?)\b/,
    word: /\b(agreements?|leases?|contracts?)\b/,
  },
};
