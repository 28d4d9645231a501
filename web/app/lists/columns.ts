/** What each column of a list holds, and the keys that say so. */

import { parseKeys } from "../engine/library";
import { counted } from "../spec/labels";
import { asList, oneOrList, type Path, type Reading, type Table, type Value } from "../types";
import { isClassPath, readingKeys } from "./places";

const ROLES: Record<string, Record<string, string>> = {
  words: {
    word: "Words",
    clue: "Clues",
    list: "Names of lists",
    group: "Groups",
    note: "Notes",
    easier: "Easier words",
    normal: "Normal words",
    harder: "Harder words",
  },
  questions: {
    question: "Questions",
    answer: "Right answers",
    options: "Choices",
    wrong: "Wrong answers",
  },
  worksheet: { name: "Names", first: "First names", last: "Last names" },
};
/** A class list's other columns are known by their headings alone. */
export const FIXED_ROLES: Record<string, string> = { group: "Level", print: "Print size" };
const NOUNS: Record<string, string> = {
  words: "word",
  questions: "question",
  texts: "text",
  given: "puzzle",
  worksheet: "student",
};
const REPEATABLE = ["options", "wrong"];
const MAX_EXAMPLES = 3;

export const rolesOf = (path: Path): Record<string, string> => ROLES[String(path.at(-1))] ?? {};
export const nounOf = (path: Path): string => NOUNS[String(path.at(-1))] ?? "item";

export function layoutOf(reading: Reading): Value | undefined {
  return parseKeys(reading.keys).layout;
}

/** The library calls both halves of a name "name", so the spec tells them apart where it can. */
export function shownRoles(reading: Reading, keys: Table): string[] {
  const [first, last] = asList(keys.column);
  if (typeof last !== "number") return reading.columns;
  return reading.columns.map(
    (role, index) => ({ [Number(first)]: "first", [last]: "last" })[index + 1] ?? role,
  );
}

function numbersOf(roles: string[], role: string): number[] {
  return roles.flatMap((own, index) => (own === role ? index + 1 : []));
}

function classKeys(roles: string[], column: number, role: string): Table {
  const others = roles.flatMap((own, index) =>
    own in (ROLES.worksheet ?? {}) && index !== column ? index + 1 : [],
  );
  const [other] = others;
  if (role === "") return { column: other };
  if (role === "name" || other === undefined) return { column: column + 1 };
  return { column: role === "first" ? [column + 1, other] : [other, column + 1] };
}

/** Returns the keys that give one column a role. The column that had that role gets this one's. */
export function keysForRole(
  path: Path,
  reading: Reading,
  roles: string[],
  column: number,
  role: string,
): Table {
  if (isClassPath(path)) return classKeys(roles, column, role);
  const stated = parseKeys(reading.keys);
  const hasManyWords = numbersOf(roles, "word").length > 1;
  const mayRepeat = role === "" || REPEATABLE.includes(role) || (role === "word" && hasManyWords);
  const width = Math.max(roles.length, column + 1);
  const next = Array.from({ length: width }, (_, index) => {
    if (index === column) return role;
    return roles[index] === role && !mayRepeat ? (roles[column] ?? "") : (roles[index] ?? "");
  });
  const columns = Object.fromEntries(
    Object.keys(rolesOf(path)).map((own) => [own, oneOrList(numbersOf(next, own))]),
  );
  const isSimple =
    numbersOf(next, "word").length <= 1 &&
    stated.layout !== "headings" &&
    stated.layout !== "in-cell";
  const several = stated.layout === "table" ? "columns" : stated.layout;
  const layout = path.at(-1) === "words" ? (isSimple ? "table" : several) : undefined;
  return readingKeys({
    ...stated,
    layout,
    columns: JSON.parse(JSON.stringify(columns)),
    header: reading.header !== null,
  });
}

export function summaryOf(reading: Reading, path: Path): string {
  const count = reading.lists.reduce((sum, list) => sum + list.entries.length, 0);
  const lists = reading.lists.length > 1 ? ` in ${reading.lists.length} lists` : "";
  const hasClues =
    nounOf(path) === "word" && reading.lists.some((list) => list.entries.some((entry) => entry[1]));
  return counted(count, nounOf(path)) + (hasClues ? " with clues" : "") + lists;
}

function written([first = "", second]: string[]): string {
  return second ? `${first} (${second})` : first;
}

/** Returns the beginning of what a reading gives. Where `others` begin alike, it shows what they lack. */
export function exampleOf({ lists }: Reading, others: Reading[] = []): string {
  const elsewhere = others.map(
    (other) => new Set(other.lists.flatMap((list) => list.entries.map(written))),
  );
  const isOwn = (entry: string): boolean => elsewhere.some((entries) => !entries.has(entry));
  const list = ({ name, group, entries }: Reading["lists"][0]): string => {
    const all = entries.map(written);
    const own = all.filter(isOwn);
    const shown = (own.length > 0 ? own : all).slice(0, MAX_EXAMPLES).map((entry) => `“${entry}”`);
    const label = [name, group].filter(Boolean).join(", ");
    return `${label ? `${label}: ` : ""}${shown.join(", ")}${all.length > shown.length ? "…" : ""}`;
  };
  return lists.slice(0, 2).map(list).join(" / ");
}
