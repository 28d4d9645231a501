/**
 * Where a spec names a list, and how that list is changed. A list is known by the table that holds
 * the keys for reading it: `[worksheet]` for a class, or the table with its `file`.
 */

import { extensionOf, freeName, nameFor, textOf, toBytes } from "../spec/files";
import { ABILITY_KEYS, withClass } from "../spec/names";
import {
  sectionsOf,
  setAside,
  valueAt,
  withFiles,
  withoutItem,
  withValue,
  withValues,
} from "../spec/project";
import {
  asList,
  asTable,
  isSame,
  isTable,
  oneOrList,
  type Path,
  type Project,
  type Reading,
  type Table,
} from "../types";
import { rowsLeftOut } from "./tidying";

const LAYOUT_KEYS = ["layout", "columns", "column", "header", "separator", "answer_is"];
/** A list that is replaced by another loses these. */
const READING_KEYS = [...LAYOUT_KEYS, "lists", "sheet", "hidden_rows", "skip_rows", "encoding"];
/** The places in a section that can name a list. */
const IN_SECTION = [
  ["words"],
  ["texts"],
  ["questions"],
  ["bank"],
  ["trail", "words"],
  ["trail", "questions"],
  ["given"],
];

/** The words that all sections of a worksheet share. Each of their lists is a week. */
export const TERM: Path = ["worksheet", "words"];

export const isTermPath = (path: Path): boolean => isSame(path.slice(0, 2), TERM);
export const isClassPath = (path: Path): boolean => path[0] === "worksheet" && !isTermPath(path);

function filePathOf(path: Path): Path {
  return [...path, isClassPath(path) ? "roster" : "file"];
}

export function fileAt(project: Project, path: Path): string | undefined {
  const name = valueAt(project, filePathOf(path));
  return typeof name === "string" ? name : undefined;
}

/** Returns the list that a key belongs to, if it belongs to one in a file. */
export function keysPathOf(project: Project, path: Path): Path | undefined {
  if (isClassPath(path)) {
    const isOfList = ["roster", ...READING_KEYS].includes(String(path[1]));
    return isOfList && fileAt(project, ["worksheet"]) ? ["worksheet"] : undefined;
  }
  const isList = (start: Path): boolean =>
    isTermPath(start) ||
    (start[0] === "section" && !start.includes("shape") && !start.includes("reveal"));
  const starts = path.map((_, index) => path.slice(0, path.length - index));
  return starts.find((start) => isList(start) && fileAt(project, start) !== undefined);
}

export function listPaths(project: Project): Path[] {
  const all = sectionsOf(project).flatMap((_, index) =>
    IN_SECTION.map((inner) => ["section", index, ...inner]),
  );
  return all.filter((path) => valueAt(project, path) !== undefined);
}

/** Returns a list's place, and those of the other sections that use the same part of the same file. */
export function sharers(project: Project, path: Path): Path[] {
  const { file, sheet } = asTable(valueAt(project, path));
  const isShared = (other: Path): boolean => {
    const its = asTable(valueAt(project, other));
    return (
      file !== undefined &&
      its.file === file &&
      isSame(its.sheet, sheet) &&
      other.at(-1) === path.at(-1)
    );
  };
  return [path, ...listPaths(project).filter((other) => !isSame(other, path) && isShared(other))];
}

/** Sets how a list is read, in every section that reads it alike. */
export function withListKeys(project: Project, path: Path, keys: Table): Project {
  const columns = (one: Path): unknown => valueAt(project, [...one, "columns"]);
  const alike = sharers(project, path).filter((other) => isSame(columns(other), columns(path)));
  return alike.reduce((next, one) => withValues(next, one, keys), project);
}

/** Returns the keys of one reading, with those of any other removed. */
export function readingKeys(keys: Table): Table {
  return { ...Object.fromEntries(LAYOUT_KEYS.map((key) => [key, undefined])), ...keys };
}

export function withListText(project: Project, file: string, text: string): Project {
  return withFiles(project, { [file]: toBytes(text) });
}

/** Returns the items that the spec itself lists as lines of text, or null if they are something else. */
export function inlineText(project: Project, path: Path): string | null {
  const items = asList(valueAt(project, isClassPath(path) ? [...path, "pupils"] : path));
  const lines = items.map((item) =>
    isTable(item) ? item.word && [item.word, item.clue ?? []].flat().join("\t") : String(item),
  );
  return items.length > 0 && lines.every(Boolean) ? lines.join("\n") : null;
}

/** Puts a new file in the place of a list, for every section that shares it. */
function withNewFile(project: Project, path: Path, name: string, bytes: Uint8Array): Project {
  if (isClassPath(path)) {
    // It is often the same class, with one student more.
    const abilities = ABILITY_KEYS.map((key) => [key, valueAt(project, ["worksheet", key])]);
    return withClass(project, { keys: { ...Object.fromEntries(abilities), roster: name }, bytes });
  }
  const next = withFiles(project, { [name]: bytes });
  return sharers(project, path).reduce(
    (now, one) => withValue(setAside(now, one, "replaced"), one, { file: name }),
    next,
  );
}

export function withDroppedList(
  project: Project,
  path: Path,
  fileName: string,
  bytes: Uint8Array,
): Project {
  return withNewFile(project, path, nameFor(project, fileName), bytes);
}

function ownName(project: Project, path: Path): string {
  return freeName(project, `my-${isClassPath(path) ? "class" : path.at(-1)}`, ".txt");
}

/** Rows that are left out are known by their numbers, so those follow their lines. */
function followedRows(rows: number[], before: string[], after: string[]): number[] {
  const occurrence = (row: number): number =>
    before.slice(0, row - 1).filter((line) => line === before[row - 1]).length;
  const alike = (row: number): number[] =>
    after.flatMap((line, index) => (line === before[row - 1] ? index + 1 : []));
  return rows.flatMap((row) => alike(row)[occurrence(row)] ?? []);
}

/** Returns the project with the text that was typed or pasted for a list. */
export function withTypedList(
  project: Project,
  path: Path,
  text: string,
  isFresh: boolean,
): Project {
  const file = fileAt(project, path);
  const old = file === undefined || isFresh ? null : textOf(project, file);
  if (file === undefined || old === null)
    return withNewFile(project, path, ownName(project, path), toBytes(text));
  const [before, after] = [old.split("\n"), text.split("\n")];
  const lines = new Set(after);
  const filled = before.filter((line) => line.trim());
  const isReplaced =
    filled.length > 1 && filled.filter((line) => lines.has(line)).length < filled.length / 2;
  const skipped = asList(valueAt(project, [...path, "skip_rows"])).map(Number);
  const keys = isReplaced
    ? Object.fromEntries(READING_KEYS.map((key) => [key, undefined]))
    : { skip_rows: oneOrList(followedRows(skipped, before, after)) };
  return withListText(withListKeys(project, path, keys), file, text);
}

/** Puts the same list, written more plainly, in the place of one. */
export function withTidiedList(project: Project, path: Path, text: string): Project {
  return withNewFile(project, path, ownName(project, path), toBytes(text));
}

/** Gives a section a copy of the list that it shares. */
export function withOwnCopy(project: Project, path: Path): Project {
  const file = String(fileAt(project, path));
  const name = nameFor(project, file);
  return withValue(
    withFiles(project, { [name]: project.files[file] as Uint8Array }),
    filePathOf(path),
    name,
  );
}

/** Writes rows with tabs between their cells, each on the line that has its number. */
function tabbed(rows: Reading["rows"]): string {
  const lines: string[] = [];
  for (const { number, cells } of rows)
    lines[number - 1] = [...(lines[number - 1]?.split("\t") ?? []), ...cells].join("\t");
  return Array.from(lines, (line) => line ?? "").join("\n");
}

/** Returns where the first of some texts begins and the last ends, if a line has them all in turn. */
function findInTurn(line: string, texts: string[]): { first: number; end: number } | null {
  let [first, end] = [-1, 0];
  for (const text of texts) {
    const start = line.indexOf(text, end);
    if (start < 0) return null;
    if (first < 0) first = start;
    end = start + text.length;
  }
  return { first, end };
}

/** Returns where a cell stands in its line. A line of words may have had other marks between them. */
function spanOf(line: string, cells: string[], column: number): [number, number] | null {
  const cell = cells[column] ?? "";
  const exact = findInTurn(line, cells.slice(0, column + 1));
  if (exact) return [exact.end - cell.length, exact.end];
  if (cells.length > 1 || line.includes('"')) return null;
  const loose = findInTurn(line, cell.split(/[.,;\s]+/).filter(Boolean));
  return loose && [loose.first, loose.end];
}

function withCellInText(
  text: string,
  row: Reading["rows"][0],
  column: number,
  typed: string,
): string | null {
  const lines = text.split("\n");
  const line = lines[row.number - 1] ?? "";
  const span = row.cells[column] ? spanOf(line, row.cells, column) : null;
  // A new comma would split the cell in two.
  if (!span || (row.cells.length > 1 && /[,;:"]/.test(typed))) return null;
  return lines
    .with(row.number - 1, line.slice(0, span[0]) + typed + line.slice(span[1]))
    .join("\n");
}

export interface Cell {
  /** The index among the reading's rows. */
  row: number;
  column: number;
}

/** Corrects a cell in the list's own text. Where that cannot be done, as in a workbook, the rows are written anew. */
export function withCell(
  project: Project,
  path: Path,
  reading: Reading,
  { row, column }: Cell,
  typed: string,
): Project {
  const { rows } = reading;
  const [file, old] = [String(fileAt(project, path)), rows[row]];
  if (!old) return project;
  const text = textOf(project, file);
  const corrected = text === null ? null : withCellInText(text, old, column, typed);
  if (corrected !== null) return withListText(project, file, corrected);
  const cells = Array.from({ length: Math.max(old.cells.length, column + 1) }, (_, index) =>
    index === column ? typed : (old.cells[index] ?? ""),
  );
  const next = { ...reading, rows: rows.with(row, { ...old, cells }) };
  return text === null
    ? withRowsAsText(project, path, next)
    : withRemarks(project, path, next, text);
}

/** Writes the rows anew, and keeps the lines that were left out around them as rows that are not used. */
function withRemarks(project: Project, path: Path, reading: Reading, text: string): Project {
  const lines = text.split("\n");
  const shown = new Set(reading.rows.map(({ number }) => number));
  const remarks = [...rowsLeftOut(reading)].flatMap((number) =>
    number === null || shown.has(number) ? [] : [number],
  );
  const rows = remarks.map((number) => ({
    number,
    cells: [lines[number - 1] ?? ""],
    is_hidden: false,
  }));
  const next = withRowsAsText(project, path, { ...reading, rows: [...reading.rows, ...rows] });
  const skipped = asList(valueAt(project, [...path, "skip_rows"])).map(Number);
  return withListKeys(next, path, { skip_rows: oneOrList([...skipped, ...remarks]) });
}

/** Puts a text in the place of a list's file, so that it can be typed in. It is read as the file was. */
export function withRowsAsText(project: Project, path: Path, reading: Reading): Project {
  const file = String(fileAt(project, path));
  const isText = extensionOf(file) === "txt" && textOf(project, file) !== null;
  const name = isText ? file : ownName(project, path);
  // A text cannot hide a row, so one that was left out for that must go.
  const unused = rowsLeftOut(reading);
  const shown = reading.rows.filter(({ number, is_hidden }) => !(is_hidden && unused.has(number)));
  const next = withListText(project, name, tabbed(shown));
  const keys = {
    [String(filePathOf(path).at(-1))]: name,
    separator: "tab",
    sheet: undefined,
    encoding: undefined,
  };
  return sharers(project, path).reduce((now, one) => withValues(now, one, keys), next);
}

/** Returns a spec that reads this list and no other. */
export function probeFor(project: Project, path: Path): Project {
  const kept = path[0] === "section" ? Number(path[1]) : -1;
  let probe = project;
  for (let index = sectionsOf(project).length - 1; index >= 0; index--) {
    if (index !== kept) probe = withoutItem(probe, "section", index);
  }
  // This kind takes any word, with or without a clue.
  probe = isTermPath(path)
    ? withValue(probe, ["section", 0, "kind"], "scramble")
    : withValue(probe, TERM);
  for (const table of ["cover", "insert", "page", "style"]) probe = withValue(probe, [table]);
  if (isClassPath(path) || fileAt(probe, ["worksheet"]) === undefined) return probe;
  return withValues(probe, ["worksheet"], { roster: undefined, pupils: "Name" });
}
