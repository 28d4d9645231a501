/** Reads numbers, lengths, sizes and lists as people type them. Other text comes back as it is. */

import { oneOrList, type Value } from "../types";
import { formsOf, isFreeText, type Node, takesList } from "./schema";

/** A length without a unit is in inches up to this, and in millimetres above it. */
const MAX_INCHES = 2;
/** The same for the longer side of a page, with centimetres in between. */
const MAX_PAGE_INCHES = 17;
const MAX_PAGE_CENTIMETRES = 60;
const FRACTIONS: Record<string, string> = {
  "½": "1/2",
  "¼": "1/4",
  "¾": "3/4",
  "⅛": "1/8",
  "⅜": "3/8",
  "⅝": "5/8",
  "⅞": "7/8",
};
/** Keys whose items never hold a comma, although they are text. */
const SHORT_TEXTS = [
  "skip",
  "fields",
  "column",
  "lists",
  "sheet",
  "easier",
  "normal",
  "harder",
  "without",
];

/** Reads "2000", "2,000", "2.000" and "2 000" alike. */
export function wholeNumber(text: string): number | undefined {
  const digits = text.trim().normalize("NFKC").replace("−", "-");
  const isGrouped = /^[-+]?[1-9]\d{0,2}([,.' ’]\d{3})+$/.test(digits);
  const number =
    isGrouped || /^[-+]?\d+$/.test(digits) ? Number(digits.replace(/[^-\d]/g, "")) : NaN;
  return Number.isSafeInteger(number) ? number : undefined;
}

/** Writes "1 1/2" and "1½" as "1.5". */
function withDecimals(text: string): string {
  const spelled = text.replace(/[½¼¾⅛⅜⅝⅞]/g, (sign) => ` ${FRACTIONS[sign]}`);
  const sum = (_: string, whole = "0", above = "", below = ""): string =>
    String(Number(whole) + Number(above) / Number(below));
  return spelled
    .replace(/(?:(\d+)[ -]+)?(\d+)\/([1-9]\d*)/g, sum)
    .replace(/[“”]|''/g, '"')
    .trim();
}

function decimal(text: string): number {
  return /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(",", ".")) : NaN;
}

export function length(text: string): string {
  const plain = withDecimals(text);
  const number = decimal(plain);
  if (Number.isNaN(number)) return plain;
  return `${number}${number <= MAX_INCHES ? "in" : "mm"}`;
}

export function pageSize(text: string): string {
  const plain = withDecimals(text);
  const sides = plain.split(/x|×|\*|by/i).map(decimal);
  if (sides.length !== 2 || sides.some(Number.isNaN)) return plain;
  const longer = Math.max(...sides);
  const metric = longer <= MAX_PAGE_CENTIMETRES ? "cm" : "mm";
  return `${sides.join("x")}${longer <= MAX_PAGE_INCHES ? "in" : metric}`;
}

function item(text: string, key: string, node: Node): Value {
  const forms = formsOf(node);
  if (forms.some((form) => form["x-length"])) return length(text);
  if (key === "sized_for" || (key === "size" && !node["x-unit"])) return pageSize(text);
  const number = wholeNumber(text);
  if (number === undefined || !forms.some((form) => form.type === "integer")) return text;
  // Where text is welcome too, "007" is a name and not the number 7.
  return forms.some(isFreeText) && String(number) !== text.trim() ? text : number;
}

function items(text: string, key: string, node: Node): string[] {
  if (!takesList(node)) return [text];
  if (!formsOf(node).some(isFreeText)) return text.split(/[\s,;]+/);
  const isShort = SHORT_TEXTS.includes(key) || (key === "words" && !text.trim().includes("\n"));
  return text.split(isShort ? /[\n,;]/ : "\n").map((part) => part.trim());
}

/** Returns what a key gets for the text in its box. An empty box gives nothing. */
export function typedValue(text: string, key: string, node: Node): Value | undefined {
  const filled = items(text, key, node).filter((part) => part.trim() !== "");
  return oneOrList(filled.map((part) => item(part, key, node)));
}

/** Whether a key's items are shown on one line, with commas between them. */
export function isCommaList(key: string, node: Node): boolean {
  return takesList(node) && (SHORT_TEXTS.includes(key) || !formsOf(node).some(isFreeText));
}
