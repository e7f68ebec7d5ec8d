import { cleanText } from "./sheet.ts";
import { isStrike } from "./styles.ts";
import type { Attribute } from "./xml.ts";

export function textOf(stored: string): string {
  return cleanText(
    stored.replace(/_x([0-9A-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))),
  );
}

/** Gathers a shared or inline string from its runs. A struck-out run says so, and can never pass for a number. */
export class RichText {
  #text = "";
  #inText = false;
  #inPhonetic = false;
  #struck = false;

  open(element: string, attribute: Attribute): void {
    if (element === "rPh") this.#inPhonetic = true;
    else if (isStrike(element, attribute)) this.#struck = true;
    this.#inText = element === "t" && !this.#inPhonetic;
  }

  add(text: string): void {
    if (this.#inText) this.#text += this.#struck ? ` (struck out: ${text.trim()}) ` : text;
  }

  close(element: string): void {
    this.#inText = false;
    if (element === "rPh") this.#inPhonetic = false;
    else if (element === "r") this.#struck = false;
  }

  /** The text so far. The next string starts over. */
  take(): string {
    const text = this.#text;
    this.#text = "";
    return text && textOf(text);
  }
}
