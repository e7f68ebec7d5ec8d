import { stored } from "../ui/kept-typing.ts";

const MARK = "keeps a log";

export const markPhoneUsed = (): void => stored((storage) => storage.setItem(MARK, "yes"));

export const isPhoneUsed = (): boolean => Boolean(stored((storage) => storage.getItem(MARK)));
