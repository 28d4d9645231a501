/** Works out how many puzzles fill a number of pages. */

import { asList, asTable, isSame, type Project, type Table, type Value } from "../types";
import { withConsequences } from "./consequences";
import { baseLanguage, languageOf } from "./languages";
import { rangeOf } from "./printers";
import {
  isWorksheet,
  sectionsOf,
  valueAt,
  valuesOf,
  withItem,
  withoutItem,
  withValue,
} from "./project";

const MAX_PER_PAGE = 6;
const MAX_PUZZLES = 20_000;
const USUAL_COUNT = 20;
const MAX_NOTES = 3;
const NOTES: Record<string, string> = {
  en: "Notes",
  de: "Notizen",
  es: "Notas",
  fr: "Notes",
  it: "Appunti",
  nl: "Notities",
  pt: "Notas",
};

export type PageCounter = (project: Project) => Promise<number | undefined>;

/** A section that has one puzzle for each of the user's lists, texts or names keeps its length. */
function shares(project: Project): number[] {
  const sections = sectionsOf(project);
  const isOwn = (list?: Value): boolean => list !== undefined && !("topic" in asTable(list));
  const hasOwnLists = ({ words, words_per_puzzle, texts, shape }: Table): boolean =>
    (isOwn(words) && words_per_puzzle === undefined) || isOwn(texts) || "text" in asTable(shape);
  const canOthersGrow = !sections.every(hasOwnLists);
  return sections.map((section) => {
    const { count, given, trail, words } = section;
    if (given !== undefined || (canOthersGrow && hasOwnLists(section))) return 0;
    if (typeof count === "number") return count;
    return trail === undefined && words === undefined ? USUAL_COUNT : 0;
  });
}

export function offersPageCount(project: Project): boolean {
  const isBooklet = valueAt(project, ["print", "booklet"]) === true;
  return !isWorksheet(project) && !isBooklet && shares(project).some((share) => share > 0);
}

/** Shares out `total` puzzles in the proportions that the sections have now. */
function withTotal(project: Project, total: number): Project {
  const all = shares(project);
  const sum = all.reduce((one, other) => one + other);
  let next = project;
  let before = 0;
  all.forEach((share, index) => {
    const count = Math.round((total * (before + share)) / sum) - Math.round((total * before) / sum);
    before += share;
    if (share > 0) next = withValue(next, ["section", index, "count"], Math.max(1, count));
  });
  return withConsequences(project, next);
}

function withoutNotes(project: Project): Project {
  const isNotes = (page: Value): boolean =>
    Object.values(NOTES).some((title) => isSame(page, { place: "back", title }));
  const index = asList(valuesOf(project).insert).findIndex(isNotes);
  return index < 0 ? project : withoutNotes(withoutItem(project, "insert", index));
}

/** One more puzzle can take several more pages, so pages for notes make up what is missing. */
async function withNotes(project: Project, wanted: number, pagesOf: PageCounter): Promise<Project> {
  const title = NOTES[baseLanguage(languageOf(project))];
  let next = project;
  for (let added = 0; title && added <= MAX_NOTES; added++) {
    if ((await pagesOf(next)) === wanted) return next;
    next = withItem(next, "insert", { title, place: "back" });
  }
  return project;
}

/** Returns the book with `wanted` pages, or as near below that as it can be and its printer takes. */
export async function fittedToPages(
  project: Project,
  wanted: number,
  pagesOf: PageCounter,
): Promise<Project> {
  return withNotes(await withMostPuzzles(withoutNotes(project), wanted, pagesOf), wanted, pagesOf);
}

async function withMostPuzzles(
  project: Project,
  wanted: number,
  pagesOf: PageCounter,
): Promise<Project> {
  let fits = 1;
  let overflows = Math.min(wanted * MAX_PER_PAGE, MAX_PUZZLES) + 1;
  while (overflows - fits > 1) {
    const middle = Math.floor((fits + overflows) / 2);
    if (((await pagesOf(withTotal(project, middle))) ?? Infinity) <= wanted) fits = middle;
    else overflows = middle;
  }
  const fitted = withTotal(project, fits);
  const isTooShort = ((await pagesOf(fitted)) ?? Infinity) < (rangeOf(project)?.minPages ?? 0);
  return isTooShort ? withTotal(project, overflows) : fitted;
}
