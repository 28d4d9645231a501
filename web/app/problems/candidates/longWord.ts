/** One very long word makes a whole grid fine, and the library's message cannot tell which it is. */

import { fileAt, probeFor, withCell } from "../../lists/places";
import type { Fault, ListFile, Project } from "../../types";
import { type Candidate, drastic } from "./candidate";

const CODES = ["too-fine", "small-type", "small-cells", "no-room", "words-do-not-fit"];
/** A word with this many letters is longer than most grids are wide. */
const LONG = 16;

const letters = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;

export async function withoutLongWord(
  project: Project,
  { code, path: [table, index = 0] }: Fault,
  read: (probe: Project) => Promise<ListFile[]>,
): Promise<Candidate[]> {
  const path = ["section", index, "words"];
  if (!CODES.includes(code) || table !== "section" || !fileAt(project, path)) return [];
  const reading = (await read(probeFor(project, path)))[0]?.readings[0];
  const words = reading?.lists.flatMap((list) => list.entries.map(([word = ""]) => word)) ?? [];
  const longest = words.reduce((one, other) => (letters(other) > letters(one) ? other : one), "");
  const row = reading?.rows.findIndex(({ cells }) => cells.includes(longest)) ?? -1;
  if (!reading || row < 0 || letters(longest) < LONG) return [];
  const cell = { row, column: reading.rows[row]?.cells.indexOf(longest) ?? 0 };
  return [
    drastic(`Leave out “${longest}”`, [...path, "word"], (current) =>
      withCell(current, path, reading, cell, ""),
    ),
  ];
}
