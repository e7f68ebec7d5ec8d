/** A stretch of a citation. One that names a section of the law has its address. */
export interface CitationPart {
  text: string;
  url?: string;
}

const LEGISLATURE = "https://docs.legis.wisconsin.gov/document";

/** A section and its subsections, with its code if one is named, or else a whole chapter. */
const REFERENCE =
  /(?:\b(NR|ATCP|Wis\. Stat\.|40 CFR) )?\b(\d{2,3}\.\d+)((?:\(\w+\))*)(?:(?<=\))\d+(?:\.[a-z]\b)?)?|\b((?:NR|ATCP) \d{2,3})\b/g;

function sectionUrl(code: string, section: string, subsections: string): string {
  if (code === "40 CFR") return `https://www.ecfr.gov/current/title-40/section-${section}`;
  if (code === "Wis. Stat.") return `${LEGISLATURE}/statutes/${section}${subsections}`;
  return `${LEGISLATURE}/administrativecode/${code}%20${section}${subsections}`;
}

/** Splits a citation at its sections. In "NR 243.11(3), 243.26" the second takes its code from the first. */
export function citationParts(citation: string): CitationPart[] {
  const parts: CitationPart[] = [];
  let code: string | undefined;
  let end = 0;
  for (const match of citation.matchAll(REFERENCE)) {
    const [text, named, section = "", subsections = "", chapter] = match;
    code = named ?? code;
    const url = chapter
      ? `${LEGISLATURE}/administrativecode/ch.%20${encodeURIComponent(chapter)}`
      : code && sectionUrl(code, section, subsections);
    if (!url) continue;
    parts.push({ text: citation.slice(end, match.index) }, { text, url });
    end = match.index + text.length;
  }
  return [...parts, { text: citation.slice(end) }].filter(({ text }) => text);
}
