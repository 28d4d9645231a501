/** A crossword is a criss-cross of a list, or a dense grid that is filled from a bank. */

import { asTable, type Value } from "../types";
import { choiceNamed, kindOf } from "./schema";

const LARGEST = 15;
const SMALLEST: Record<string, number> = { american: 5, british: 7, codeword: 9 };

/** Returns the sort of dense grid that a section has, if it has one. */
export function denseGridOf(section: Value | undefined): string | undefined {
  const kind = kindOf(section);
  return choiceNamed(kind === "crossword" ? asTable(section).style : kind, Object.keys(SMALLEST));
}

export function denseSizes(grid: string): number[] {
  const smallest = SMALLEST[grid] ?? LARGEST;
  return Array.from({ length: LARGEST + 1 - smallest }, (_, step) => smallest + step);
}
