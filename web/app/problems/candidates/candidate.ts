/** One change that might mend a fault, and the plain ways to make one. */

import { textsIn } from "../../spec/files";
import { choiceLabel, keyLabel, sectionLabel, shownValue } from "../../spec/labels";
import { choiceAt, sectionsOf, setAside, valueAt, valuesOf, withValue } from "../../spec/project";
import { choicesOf, formsOf, type Node, nodeAt } from "../../spec/schema";
import { asTable, isTable, type Outcome, type Path, type Project, type Value } from "../../types";

type Build = (project: Project) => Promise<Outcome>;

export interface Candidate {
  /** What its button says. */
  label: string;
  /** What is said once it has been done unasked. */
  done: string;
  path: Path;
  change: (project: Project, build: Build) => Project | Promise<Project>;
  /** Whether it takes away something that the user wrote or came for, so that they must ask for it. */
  isDrastic: boolean;
}

/** These hold what the user brought, or chose before all else. */
const DRASTIC_KEYS =
  "words picture given trail roster pupils groups printer insert cover worksheet count avoid copies".split(
    " ",
  );
/** Without these the book would be another one. */
const FIXED_KEYS = ["kind", "seed", "format", "language", "volume", "file"];

export function nodeOf(project: Project, path: Path): Node {
  return nodeAt(valuesOf(project), path) ?? {};
}

function isUsersOwn(project: Project, path: Path): boolean {
  const value = valueAt(project, path);
  const isWritten =
    typeof value !== "boolean" && formsOf(nodeOf(project, path)).some((form) => form.maxLength);
  const isBrought =
    textsIn(value).some((text) => text in project.files) || "text" in asTable(value);
  return (
    isWritten ||
    isBrought ||
    path.join() === "page,size" ||
    DRASTIC_KEYS.includes(String(path.at(-1)))
  );
}

function named(project: Project, path: Path): string {
  const isOneOfMany = path[0] === "section" && sectionsOf(project).length > 1;
  return `“${keyLabel(project, path)}”${isOneOfMany ? ` for “${sectionLabel(project, Number(path[1]))}”` : ""}`;
}

export function setting(project: Project, path: Path, value: Value, isDrastic = false): Candidate {
  const name = named(project, path);
  const shown = typeof value === "object" ? shownValue(value) : choiceLabel(path.at(-1), value);
  const change = (current: Project): Project => withValue(setAside(current, path), path, value);
  return {
    label: `Set ${name} to ${shown}`,
    done: `${name} is now ${shown}.`,
    path,
    change,
    isDrastic,
  };
}

function clearingWords(project: Project, path: Path): Pick<Candidate, "label" | "done"> {
  const name = named(project, path);
  const node = nodeOf(project, path);
  if (valueAt(project, path) === true)
    return { label: `Turn off ${name}`, done: `${name} is now off.` };
  if ("default" in node || "x-default" in node)
    return { label: `Reset ${name}`, done: `${name} was reset.` };
  return { label: `Clear ${name}`, done: `${name} was cleared.` };
}

/** Returns nothing for a key that has no value. */
export function clearing(project: Project, path: Path, label?: string): Candidate[] {
  if (valueAt(project, path) === undefined || FIXED_KEYS.includes(String(path.at(-1)))) return [];
  const words = clearingWords(project, path);
  const change = (current: Project): Project => setAside(current, path);
  return [
    { ...words, label: label ?? words.label, path, change, isDrastic: isUsersOwn(project, path) },
  ];
}

export function drastic(label: string, path: Path, change: Candidate["change"]): Candidate {
  return { label, done: "", path, change, isDrastic: true };
}

/** Returns the choices before a key's own, the nearest first, and then those after it if it `mayRise`. */
export function otherChoices(project: Project, path: Path, mayRise: boolean): Candidate[] {
  const choices = choicesOf(nodeOf(project, path));
  const value = choiceAt(project, path);
  const index = choices.indexOf((isTable(value) ? value.to : value) as string);
  if (index < 0) return [];
  const nearest = [
    ...choices.slice(0, index).reverse(),
    ...(mayRise ? choices.slice(index + 1) : []),
  ];
  return nearest.map((choice) => setting(project, path, choice));
}
