import { formatNumber } from "#lib/core";
import { rounded, total, type Manure, type ManureForm } from "#lib/manure";
import type { FormReader } from "../engine/index.ts";

export const acresOf = (parcels: FormReader[]): number =>
  rounded(total(parcels.map((each) => each.number("acres") ?? 0)), 4);

export const facilitiesOf = (farm: FormReader, ...types: string[]): FormReader[] =>
  farm.entries("facilities").filter((each) => types.includes(each.text("type") ?? ""));

export const storageFor = (farm: FormReader, holds: ManureForm): FormReader[] =>
  farm.entries("structures").filter((each) => each.text("holds") === holds && each.text("use") !== "ceased");

export const animalsGiving = (manure: Manure | undefined, form: ManureForm): string[] =>
  manure?.rows
    .filter((row) => row.form === form)
    .map(({ head, label }) => `${label}: ${formatNumber(head)}`) ?? [];
