/** Printing services, their trims, and the paper that the browser suggests. */

import { catalogue } from "../engine/library";
import type { PrinterRange, Project } from "../types";
import { choiceLabel } from "./labels";
import { choiceAt } from "./project";

/** The regions that use US Letter, by Unicode CLDR's `paperSize`. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");
const HOME_SIZES = ["letter", "a4", "half-letter", "a5", "legal", "a3", "6x9in", "square"];
const HOME_PAGES: [number, number] = [6, 1000];
/** The named sizes that printing services list too. */
const TRIM_NAMES: Record<string, string> = {
  "8.5x11in": "letter",
  "8.27x11.69in": "a4",
  "5.83x8.27in": "a5",
  "5.5x8.5in": "half-letter",
  "8.5x8.5in": "square",
};

export interface SizeChoice {
  value: string;
  /** Another way to write the same size. */
  alias?: string;
  label: string;
  maxPages?: number;
}

export function suggestedPaper(locale: string): "letter" | "a4" {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? "") ? "letter" : "a4";
}

/** Returns nothing for printing at home. */
export function rangeOf(project: Project): PrinterRange | undefined {
  const bindings = catalogue().printers[String(choiceAt(project, ["print", "printer"]))];
  return bindings?.[String(choiceAt(project, ["print", "binding"]))] ?? bindings?.paperback;
}

export function sizeChoices(range: PrinterRange | undefined): SizeChoice[] {
  if (!range) {
    const label = (size: string): string =>
      size === "6x9in" ? "6 × 9 in" : choiceLabel("size", size);
    const alias = (size: string): string | undefined =>
      Object.keys(TRIM_NAMES).find((trim) => TRIM_NAMES[trim] === size);
    return HOME_SIZES.map((value) => ({ value, alias: alias(value), label: label(value) }));
  }
  const trims = range.trims.toSorted(
    (one, other) => one.width - other.width || one.height - other.height,
  );
  return trims.map(({ width, height, maxPages }) => {
    const value = `${width}x${height}in`;
    const alias = TRIM_NAMES[value];
    const name = alias && /^(a\d|letter)$/.test(alias) ? ` (${choiceLabel("size", alias)})` : "";
    return { value, alias, label: `${width} × ${height} in${name}`, maxPages };
  });
}

export function findSize(choices: SizeChoice[], size: unknown): SizeChoice | undefined {
  const plain = String(size).toLowerCase().replaceAll(" ", "");
  return choices.find(({ value, alias }) => value === plain || alias === plain);
}

/** Whether the printer gives no formula for the spine, so that the user must look its width up. */
export function needsOwnSpine(project: Project): boolean {
  return rangeOf(project)?.hasSpineFormula === false;
}

/** Returns the fewest and the most pages that a book of this size may have. */
export function pageLimits(range: PrinterRange | undefined, size: unknown): [number, number] {
  if (!range) return HOME_PAGES;
  const strictest = Math.min(...range.trims.map((trim) => trim.maxPages));
  return [range.minPages, findSize(sizeChoices(range), size)?.maxPages ?? strictest];
}
