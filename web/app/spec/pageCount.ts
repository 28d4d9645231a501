/** Works out how many puzzles fill a number of pages. */

import type { Project } from "../types";
import { withConsequences } from "./consequences";
import { rangeOf } from "./printers";
import { sectionsOf, withValue } from "./project";

const MAX_PER_PAGE = 6;
const MAX_PUZZLES = 20_000;
const USUAL_COUNT = 20;

export type PageCounter = (project: Project) => Promise<number | undefined>;

/** A section that has one puzzle for each item of a list keeps its length. */
function shares(project: Project): number[] {
  return sectionsOf(project).map(({ count, given, trail, words }) => {
    if (given !== undefined) return 0;
    if (typeof count === "number") return count;
    return trail === undefined && words === undefined ? USUAL_COUNT : 0;
  });
}

export function canFitPages(project: Project): boolean {
  return shares(project).some((share) => share > 0);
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

/** Returns the book with the most puzzles that fit in `wanted` pages, and that its printer takes. */
export async function fittedToPages(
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
