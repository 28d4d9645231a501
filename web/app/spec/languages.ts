/** The languages of a book. English is American or British. */

import { catalogue } from "../engine/library";
import type { Project } from "../types";
import { choiceAt, valueAt } from "./project";

export const LANGUAGE = ["book", "language"];
/** The regions whose English is nearer to British than to American. */
const BRITISH_REGIONS = ["GB", "IE", "AU", "NZ", "ZA", "IN"];

export const isFirstFormat = (project: Project): boolean =>
  Number(valueAt(project, ["format"]) ?? 1) === 1;

/** Returns the code without its region. */
export const baseLanguage = (code: string): string => code.split("-")[0] ?? code;

/** Returns what plain "en" stands for. */
const plainEnglish = (project?: Project): string =>
  project && isFirstFormat(project) ? "en-GB" : "en-US";

/** Returns the book's language, with the region of its English. */
export function languageOf(project: Project): string {
  const code = String(choiceAt(project, LANGUAGE));
  return code === "en" ? plainEnglish(project) : code;
}

export function suggestedLanguage(locales: readonly string[]): string {
  const known = locales
    .map((locale) => new Intl.Locale(locale))
    .find(({ language }) => catalogue().languages.includes(language));
  const isBritish = known?.language === "en" && BRITISH_REGIONS.includes(known.region ?? "");
  return isBritish ? "en-GB" : (known?.language ?? "en");
}

/** Lists each language once, with its name. Without a project, they are those of a new one. */
export function languageChoices(project?: Project): { value: string; label: string }[] {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const plain = plainEnglish(project);
  const twin = project && choiceAt(project, LANGUAGE) === plain ? "en" : plain;
  return catalogue()
    .languages.filter((code) => code !== twin)
    .map((value) => ({ value, label: names.of(value === "en" ? plain : value) ?? value }))
    .toSorted((one, other) => one.label.localeCompare(other.label, "en"));
}
