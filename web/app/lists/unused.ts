/** Moves a next volume on to those of the user's lists that the volume before it did not reach. */

import { isFirstFormat } from "../spec/languages";
import { sectionsOf, valueAt, withValue } from "../spec/project";
import { takesKey } from "../spec/schema";
import { asList, asTable, type ListFile, type Path, type Project } from "../types";
import { fileAt, probeFor, sharers } from "./places";

type Reader = (probe: Project) => Promise<ListFile[]>;

/** Returns the numbers of the lists that a section chooses, in their order. `names` has all of the file's. */
function chosenLists(project: Project, path: Path, names: (string | null)[]): number[] {
  const chosen = asList(valueAt(project, [...path, "lists"]));
  if (chosen.length === 0) return names.map((_, index) => index + 1);
  const numberOf = (name: string): number =>
    1 + names.findIndex((own) => own?.toLowerCase() === name.toLowerCase());
  return chosen.map((one) => (typeof one === "number" ? one : numberOf(String(one))));
}

async function unusedLists(project: Project, path: Path, read: Reader): Promise<number[]> {
  const [file] = await read(probeFor(withValue(project, [...path, "lists"]), path));
  const names = [...new Set(file?.readings[0]?.lists.map((list) => list.name))];
  const used = sharers(project, path).flatMap((one) => {
    const count = valueAt(project, [...one.slice(0, 2), "count"]);
    return chosenLists(project, one, names).slice(0, typeof count === "number" ? count : undefined);
  });
  // Earlier volumes used the lists before these.
  return names.map((_, index) => index + 1).filter((number) => number > Math.max(...used));
}

/** `areWordsNew` is false if any section has to use its words again. */
export async function withUnusedLists(
  project: Project,
  read: Reader,
): Promise<{ next: Project; areWordsNew: boolean }> {
  let next = project;
  let areWordsNew = true;
  for (const [index, section] of sectionsOf(project).entries()) {
    if (!takesKey(section, "words")) continue;
    const path = ["section", index, "words"];
    // The book's deck gives built-in words that no earlier volume has, or warns.
    const isBuiltIn = section.words === undefined || "topic" in asTable(section.words);
    if (isBuiltIn && !isFirstFormat(project)) continue;
    const unused = fileAt(project, path) ? await unusedLists(project, path, read) : [];
    const wanted =
      typeof section.count === "number"
        ? section.count
        : asList(valueAt(project, [...path, "lists"])).length;
    if (unused.length === 0) areWordsNew = false;
    else next = withValue(next, [...path, "lists"], unused.slice(0, wanted || undefined));
  }
  return { next, areWordsNew };
}
