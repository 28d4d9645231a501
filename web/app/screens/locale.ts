import { parseSpec } from "../engine/library";
import { suggestedLanguage } from "../spec/languages";
import { suggestedPaper } from "../spec/printers";
import type { Locale } from "../spec/starts";
import { shelf } from "../storage/shelf";
import { asTable } from "../types";

/** Some systems give a tag such as "en-US@posix", which is not a valid one. */
const cleaned = (tag: string): string =>
  /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?\b/i.exec(tag)?.[0] ?? "en";

/** The paper and the English of the user's latest work count for more than the browser's language. */
export function browserLocale(): Locale {
  const language = suggestedLanguage([navigator.language, ...navigator.languages].map(cleaned));
  const latest = shelf.value
    .filter((book) => !book.deleted)
    .toSorted((a, b) => b.changed - a.changed)[0];
  const { book, page, print } = parseSpec(latest?.project.spec ?? "") ?? {};
  const size = asTable(print).printer === undefined ? asTable(page).size : undefined;
  const isBritish = language === "en" && asTable(book).language === "en-GB";
  return {
    language: isBritish ? "en-GB" : language,
    paper: size === "a4" || size === "letter" ? size : suggestedPaper(cleaned(navigator.language)),
  };
}
