/** Tells the text that came with a template from what the user wrote. */

import { once, parseSpec, starters } from "../engine/library";
import { asList, asTable, isSame, type Path, type Project, type Table, type Value } from "../types";
import { textOf } from "./files";
import { newProject, sectionsOf, valueAt, valuesOf } from "./project";

/** What templates said in earlier releases, which stored books may still hold. */
const RETIRED: Record<string, string[]> = {
  "book.subtitle": [
    "Thirty mazes for a long evening",
    "Forty-eight gentle puzzles",
    "One hundred mazes for the way",
    "200 puzzles in five true levels",
    "96 puzzles, from easy to expert",
    "From first steps to fiendish",
  ],
  "book.title": ["The Big Puzzle Adventure"],
  "section.title": ["Off we go", "Fiendish"],
  "cover.blurb": [
    "Each level needs one more technique than the last, and each technique is explained. Every puzzle has exactly one solution, and none needs a guess.",
    "**Four kinds of puzzle in one book!**\n\n- Mazes with bridges, shapes and hidden pictures\n- Word searches and crosswords\n- First sudoku, with all solutions at the back\n",
    "Eighty mazes that grow with you: squares, circles, bridges and shapes.\nEvery maze has exactly one way through, and all the solutions are at the back.",
    "Forty word searches in big, clear letters, one to a page. The solutions are just as easy to read.",
    "One hundred mazes, in sections that grow harder, with solutions.",
    "Ninety-six word searches on 24 topics, in four levels. Every word is in its grid exactly once, and all the solutions are at the back.",
  ],
  "worksheet.heading": ["The seven times table", "Sums"],
};

/** Returns the paths of a project's texts that a template may have filled in. */
function wordedPaths(project: Project): Path[] {
  const inserts = asList(valuesOf(project).insert).flatMap((_, index) => [
    ["insert", index, "markdown"],
    ["insert", index, "text"],
  ]);
  const sections = sectionsOf(project).flatMap((_, index) => [
    ["section", index, "title"],
    ["section", index, "words"],
    ["section", index, "texts"],
    ["section", index, "message"],
    ["section", index, "shape", "text"],
    ["section", index, "trail", "words"],
    ["section", index, "trail", "questions"],
  ]);
  return [
    ["book", "title"],
    ["book", "subtitle"],
    ["book", "author"],
    ["cover", "badge"],
    ["cover", "blurb"],
    ["worksheet", "heading"],
    ["worksheet", "instructions"],
    ["worksheet", "fields"],
    ["worksheet", "words"],
    ...inserts,
    ...sections,
  ];
}

function entry(path: Path, value: Value | undefined): string {
  return `${path.filter((step) => typeof step === "string").join(".")} ${JSON.stringify(value)}`;
}

const samples = once((): Set<string> => {
  const retired = Object.entries(RETIRED).flatMap(([key, texts]) =>
    texts.map((text) => entry([key], text)),
  );
  const current = starters().flatMap(({ spec }) => {
    const project = newProject(spec);
    return wordedPaths(project).map((path) => entry(path, valueAt(project, path)));
  });
  return new Set([...retired, ...current]);
});

export function isSampleFile(project: Project, name: Value | undefined): boolean {
  const text = typeof name === "string" ? textOf(project, name) : null;
  return starters().some(({ files }) => files.some(([, sample]) => sample === text));
}

export function isSample(project: Project, path: Path): boolean {
  const value = valueAt(project, path);
  const { file, topic } = asTable(value);
  const isEmpty = value === undefined || isSame(value, []);
  const isPattern = path.includes("shape") && String(value).includes("{");
  if (isEmpty || isPattern || topic !== undefined) return false;
  if (file !== undefined) return isSampleFile(project, file);
  if (path.at(-1) === "roster") return isSampleFile(project, value);
  return samples().has(entry(path, value));
}

/** Returns the samples that a user would not want to print unawares. */
export function samplesLeft(project: Project): Path[] {
  const isHarmless = ([table, name, key]: Path): boolean =>
    (table === "worksheet" && name !== "words") ||
    (table === "section" && key === "title") ||
    name === "badge";
  const paths = wordedPaths(project).filter((path) => !isHarmless(path));
  return [...paths, ["worksheet", "roster"]].filter((path) => isSample(project, path));
}

function sampleFile(nameIn: (sheet: Table) => Value | undefined): [name: string, text: string] {
  for (const { spec, files } of starters()) {
    const found = files.find(([name]) => name === nameIn(asTable(parseSpec(spec)?.worksheet)));
    if (found) return found;
  }
  throw new Error("no template has such a file");
}

export const sampleClass = once(() => sampleFile((sheet) => sheet.roster));
/** A plain list of words with clues, which suits every kind. */
export const sampleWords = once(() =>
  sampleFile((sheet) => (sheet.groups ? undefined : asTable(sheet.words).file)),
);
