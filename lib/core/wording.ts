const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 10 });

/** With thousands separators and unrounded, so that 999.57 is never shown as 1,000. */
export function formatNumber(value: number): string {
  // Intl is slow, and a screening words tens of thousands of small whole numbers.
  return Number.isInteger(value) && value > 0 && value < 1000 ? String(value) : NUMBER.format(value);
}

/** `plural(3, "day")` is "3 days". */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** For searching: without case, accents or apostrophes, so that "wisniewski" finds "Wiśniewski". */
export function foldText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’"]/gu, "")
    .replace(/\p{C}/gu, " ")
    .replaceAll("ł", "l")
    .replaceAll("đ", "d");
}
