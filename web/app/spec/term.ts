/** One list of words for all the sections of a worksheet, which may hold a whole term. */

import { fileAt, listPaths, sharers, TERM } from "../lists/places";
import type { Path, Project } from "../types";
import { nameFor, toBytes } from "./files";
import { putBack, sectionsOf, setAside, valueAt, withFiles, withValue } from "./project";
import { sampleWords } from "./samples";
import { takesKey } from "./schema";

export const ACTIVITIES: Path = ["worksheet", "activities"];

export const hasTerm = (project: Project): boolean => valueAt(project, TERM) !== undefined;

/** The first list that a section has becomes everyone's. Without one, a sample stands in. */
export function withTerm(project: Project): Project {
  const own = listPaths(project).find((path) => path[2] === "words" && fileAt(project, path));
  let next = putBack(project, ACTIVITIES, "off");
  if (own) {
    next = withValue(next, TERM, valueAt(project, own));
    return sharers(project, own).reduce((now, path) => withValue(now, path), next);
  }
  next = putBack(next, TERM, "off");
  if (hasTerm(next)) return next;
  const [sample, text] = sampleWords();
  const file = nameFor(next, sample);
  return withValue(withFiles(next, { [file]: toBytes(text) }), TERM, { file });
}

/** Each section that used the words keeps them as its own. */
export function withoutTerm(project: Project): Project {
  let next = setAside(setAside(project, TERM, "off"), ACTIVITIES, "off");
  sectionsOf(project).forEach((section, index) => {
    if (takesKey(section, "words") && !("words" in section || "questions" in section))
      next = withValue(next, ["section", index, "words"], valueAt(project, TERM));
  });
  return next;
}
