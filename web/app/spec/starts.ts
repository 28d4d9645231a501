/** The projects that a user starts from: one puzzle, or a template. */

import { starters } from "../engine/library";
import type { Project, Table } from "../types";
import { toBytes } from "./files";
import { rangeOf } from "./printers";
import { choiceAt, isWorksheet, newProject, withValue, withValues } from "./project";
import { withNewSeed, withShuffledTopics } from "./switches";

/** What the browser suggests. */
export interface Locale {
  language: string;
  paper: "letter" | "a4";
}

/** Keys are set one by one, so that they stand in the spec in the order in which they are given. */
export function fromTables(tables: Record<string, Table>, sections: Table[]): Project {
  let project = newProject("format = 2\n");
  for (const [name, table] of Object.entries(tables)) {
    project = withValues(withValue(project, [name], {}), [name], table);
  }
  for (const [index, section] of sections.entries()) {
    project = withValues(project, ["section", index], section);
  }
  return withNewSeed(project);
}

export function quickProject({ language, paper }: Locale): Project {
  return fromTables({ book: { language }, page: { size: paper }, worksheet: {} }, [
    { kind: "wordsearch" },
  ]);
}

export function templateProject(name: string, { language, paper }: Locale): Project {
  const { spec = "", files = [] } = starters().find((starter) => starter.name === name) ?? {};
  const bytes = Object.fromEntries(files.map(([file, text]) => [file, toBytes(text)]));
  let project = withNewSeed(newProject(spec, bytes));
  if (!isWorksheet(project)) project = withShuffledTopics(project);
  if (language === "en-GB") project = withValue(project, ["book", "language"], language);
  if (paper === "letter" || rangeOf(project)) return project;
  const isHalf = choiceAt(project, ["page", "size"]) === "half-letter";
  return withValue(project, ["page", "size"], isHalf ? "a5" : "a4");
}
