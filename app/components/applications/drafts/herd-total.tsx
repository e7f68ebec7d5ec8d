import { useEffect, useState, type ReactNode, type RefObject } from "react";
import type { HerdContext } from "#server/applications";
import { ANIMAL_TYPES, animalUnitTotals, checkHead, type HerdEntry } from "#lib/animal-units";
import { formatNumber, InputError } from "#lib/core";
import { parseQuantity } from "#lib/quantities";

function totalsIn(form: FormData, { period, elsewhere, unlisted }: HerdContext): string {
  if (period === "projected" && form.get("herdChanges") !== "yes") return "";
  try {
    const listed = ANIMAL_TYPES.map(({ id, label }) => {
      const typed = form.get(`${period}.${id}`);
      const text = typeof typed === "string" ? typed.trim() : "";
      return { type: id, head: text ? checkHead(parseQuantity(text, { unit: "head", label }) ?? NaN) : 0 };
    });
    const size = (herd: HerdEntry[]): string =>
      `${formatNumber(animalUnitTotals([...listed, ...unlisted, ...herd]).animalUnits)} AU`;
    const here = `${period === "current" ? "Today" : "Projected"}: ${size([])}`;
    return elsewhere.length > 0 ? `${here} (all sites: ${size(elsewhere)})` : here;
  } catch (error) {
    if (error instanceof InputError) return "Use whole numbers";
    throw error;
  }
}

/** The animal units of a worksheet page, as it is typed. */
export function HerdTotal({
  form,
  herds,
}: {
  form: RefObject<HTMLFormElement | null>;
  herds: HerdContext[];
}): ReactNode {
  const [text, setText] = useState("");
  useEffect(() => {
    const element = form.current;
    if (!element) return undefined;
    const update = (): void =>
      setText(
        [...new Set(herds.map((herd) => totalsIn(new FormData(element), herd)))].filter(Boolean).join(" · "),
      );
    update();
    element.addEventListener("input", update);
    return () => element.removeEventListener("input", update);
  }, [form, herds]);
  return <output className="autosave__total">{text}</output>;
}
