const LONGEST = 150;

/** The name as its owner knows it, without folders or characters that hide or reorder text. */
export function cleanFileName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? "")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .normalize("NFC")
    .trim();
  const letters = [...name];
  if (letters.length <= LONGEST) return name || "Unnamed file";
  return `${letters.slice(0, LONGEST - 20).join("")}…${letters.slice(-19).join("")}`;
}
