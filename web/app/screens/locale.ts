import { suggestedLanguage } from "../spec/languages";
import { suggestedPaper } from "../spec/printers";
import type { Locale } from "../spec/starts";

/** Some systems give a tag such as "en-US@posix", which is not a valid one. */
const cleaned = (tag: string): string =>
  /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?\b/i.exec(tag)?.[0] ?? "en";

export function browserLocale(): Locale {
  return {
    language: suggestedLanguage([navigator.language, ...navigator.languages].map(cleaned)),
    paper: suggestedPaper(cleaned(navigator.language)),
  };
}
