/** Rewrites a list, when the user asks, into a form that cannot be misread. */

import type { Reading } from "../types";

/** Sentences have a space after each comma, and a spreadsheet's text has none. */
const SPOKEN_LIST = /\S, \S.*(, | and | & )\S/;
const CLASS_HEADING =
  /^((legal |preferred |pupil |student )?(sur|fore|first |last |family |given )name|(pupil|student)( name| id)?|d\.?o\.?b\.?|date of birth)s?$/i;
/** A class export may have a title and a date above its headings. */
const HEADING_ROWS = 6;

/** Returns the items of a text such as "Guests: Mia, Jo and Noah", or null if it is no such text. */
export function oneOnEachLine(text: string): string | null {
  if (text.includes("\t") || !SPOKEN_LIST.test(text)) return null;
  return text.trim().split("\n").flatMap(itemsOf).join("\n");
}

/** A line that lists nothing stays as it is, since it may be "fish & chips", a heading or a gap. */
function itemsOf(line: string): string[] {
  if (!/[,;]|:\s*\S/.test(line)) return [line.trim()];
  const items = line.replace(/^[^,]*:/, "").split(/[,;]/);
  const lastTwo = String(items.pop()).split(/ and | & /);
  return [...items, ...lastTwo]
    .map((item) => item.replace(/^\s*and |[.!]+\s*$/g, "").trim())
    .filter(Boolean);
}

/** Rewriting would merge several lists, and cut clues apart. */
export function isOnePlainList({ lists }: Reading): boolean {
  // In "Guests: Mia, Jo and Noah", the names may have been read as a clue.
  const clues = lists.flatMap(({ entries }) => entries).flatMap(([, clue]) => clue ?? []);
  return lists.length <= 1 && clues.every((clue) => clue.includes(","));
}

export function looksLikeClass({ rows }: Reading): boolean {
  const headings = (cells: string[]): number =>
    cells.filter((cell) => CLASS_HEADING.test(cell.replaceAll("_", " "))).length;
  // "Student" alone may well be one of the words.
  return rows
    .slice(0, HEADING_ROWS)
    .some(
      ({ cells }) =>
        headings(cells) > 1 ||
        (cells.length > 2 &&
          cells.some((cell) => /^\w+ ?name$/i.test(cell) && CLASS_HEADING.test(cell))),
    );
}

/** Returns only the columns that are used, of the heading and of the rows that are used. */
export function usedCells(reading: Reading): string {
  const { rows, columns } = reading;
  const unused = rowsLeftOut(reading);
  const lines = rows.filter(({ number }) => !unused.has(number));
  return lines
    .map(({ cells }) => cells.filter((_, column) => columns[column]).join("\t"))
    .join("\n");
}

/** Returns the numbers of the rows that are left out whole. */
export function rowsLeftOut({ left_out }: Reading): Set<number | null> {
  return new Set(left_out.filter(({ column }) => column === null).map(({ row }) => row));
}
