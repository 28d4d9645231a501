/** Tells a puzzle that is being corrected from one that is being typed over with the next. */

import { fileAt } from "../lists/places";
import type { Project } from "../types";
import { textOf } from "./files";
import { sectionsOf, valueAt } from "./project";
import { kindOf } from "./schema";

const LISTS = ["words", "texts", "questions"].map((key) => ["section", 0, key]);
const PICTURES = ["picture", "pictures"].map((key) => ["section", 0, key]);
/** A corrected title keeps this many letters at its start or at its end. */
const KEPT_LETTERS = 3;

const kindIn = (project: Project): string => kindOf(sectionsOf(project)[0]);
const titleIn = (project: Project): string =>
  String(valueAt(project, ["worksheet", "heading"]) ?? "");
const fileIn = (project: Project): string | undefined =>
  LISTS.map((path) => fileAt(project, path)).find(Boolean);
const listIn = (project: Project): Uint8Array | undefined => project.files[String(fileIn(project))];

function wordsIn(project: Project): string[] | undefined {
  return (
    textOf(project, String(fileIn(project)))
      ?.toLowerCase()
      .match(/\p{L}+/gu) ?? undefined
  );
}

export function hasOwnWork(project: Project): boolean {
  const hasPictures = PICTURES.some((path) => valueAt(project, path) !== undefined);
  return titleIn(project) !== "" || listIn(project) !== undefined || hasPictures;
}

function isTitleReplaced(old: string, now: string): boolean {
  return (
    old.length > KEPT_LETTERS &&
    !now.includes(old.slice(0, KEPT_LETTERS)) &&
    !now.includes(old.slice(-KEPT_LETTERS))
  );
}

function areWordsReplaced(earlier: Project, project: Project): boolean {
  // Another kind sets the words aside, and a corrected workbook becomes text.
  if (
    listIn(project) === listIn(earlier) ||
    (!listIn(project) &&
      Object.keys(project.aside).some((key) => /words|texts|questions/.test(key)))
  )
    return false;
  const [old, now = []] = [wordsIn(earlier), wordsIn(project)];
  if (!old) return listIn(earlier) !== undefined && !fileIn(project)?.startsWith("my-");
  return old.length > 1 && old.filter((word) => now.includes(word)).length < old.length / 2;
}

export interface Versions {
  /** The puzzle as it was when it was last typed in or printed. */
  earlier: Project;
  wasPrinted: boolean;
  /** The puzzle before that. What `earlier` took over from it unchanged is safe there already. */
  inherited?: Project;
}

export function hasOtherText(earlier: Project, project: Project): boolean {
  const hasOtherList = listIn(project) !== undefined && listIn(project) !== listIn(earlier);
  return hasOtherList || titleIn(project) !== titleIn(earlier);
}

export function isTypedOver(
  { earlier, wasPrinted, inherited }: Versions,
  project: Project,
): boolean {
  const hasOwnTitle = titleIn(earlier) !== (inherited ? titleIn(inherited) : "");
  const hasOwnWords = listIn(earlier) !== (inherited && listIn(inherited));
  const isRetitled = hasOwnTitle && titleIn(earlier) !== titleIn(project);
  if (kindIn(earlier) !== kindIn(project) && (wasPrinted || isRetitled)) return true;
  return (
    (isRetitled && isTitleReplaced(titleIn(earlier), titleIn(project))) ||
    (hasOwnWords && areWordsReplaced(earlier, project))
  );
}
