/** Tells a puzzle that is being corrected from one that is being typed over with the next. */

import { fileAt } from "../lists/places";
import type { Project } from "../types";
import { textOf } from "./files";
import { valueAt } from "./project";

const WORDS = ["section", 0, "words"];
/** A corrected title keeps this many letters at its start or at its end. */
const KEPT_LETTERS = 3;

const titleIn = (project: Project): string =>
  String(valueAt(project, ["worksheet", "heading"]) ?? "");
const listIn = (project: Project): Uint8Array | undefined =>
  project.files[String(fileAt(project, WORDS))];

function wordsIn(project: Project): string[] | undefined {
  return (
    textOf(project, String(fileAt(project, WORDS)))
      ?.toLowerCase()
      .match(/\p{L}+/gu) ?? undefined
  );
}

export function hasOwnText(project: Project): boolean {
  return titleIn(project) !== "" || listIn(project) !== undefined;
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
    (!listIn(project) && Object.keys(project.aside).some((key) => key.includes("words")))
  )
    return false;
  const [old, now = []] = [wordsIn(earlier), wordsIn(project)];
  if (!old) return listIn(earlier) !== undefined && !fileAt(project, WORDS)?.startsWith("my-");
  return old.length > 1 && old.filter((word) => now.includes(word)).length < old.length / 2;
}

/** What `earlier` took over unchanged from the puzzle before it, `inherited`, is safe there already. */
export function isTypedOver(
  earlier: Project,
  project: Project,
  inherited: Project | undefined,
): boolean {
  const hasOwnTitle = !inherited || titleIn(inherited) !== titleIn(earlier);
  const hasOwnWords = !inherited || listIn(inherited) !== listIn(earlier);
  return (
    (hasOwnTitle && isTitleReplaced(titleIn(earlier), titleIn(project))) ||
    (hasOwnWords && areWordsReplaced(earlier, project))
  );
}
