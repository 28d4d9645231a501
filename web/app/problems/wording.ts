/** Puts the library's faults into the app's words. The library's advice is for people who type specs. */

import { keyLabel } from "../spec/labels";
import { valueAt, valuesOf } from "../spec/project";
import { exampleOf, formsOf, keysAt, nodeAt } from "../spec/schema";
import type { Fault, Path, Project } from "../types";
import { headlineOf } from "./headlines";

/** Signs of a spec's syntax, or of the command. */
const TECHNICAL =
  /[=`[\]]|\{(?!\w+\})|puzzlebook \w|--|\bspec\b|toml|\b\w+_\w+\b(?!\})|\bformat \d|\bquotes\b/i;
const QUOTED = /"[^"]*"|“[^”]*”/g;
/** For these, the library's own sentence is all about syntax. */
const HEADLINE_ONLY = ["ambiguous-list", "sheets-ignored", "syntax", "encoding"];
const APP_WORDS: [RegExp, string][] = [
  [/\bpupil(s?)\b/g, "student$1"],
  [/\broster\b/g, "class list"],
  [/ \(U\+[\dA-F]+\)/g, ""],
  [/\bblurb\b/g, "text on the back"],
  [/\bmy-\w+(-\d+)?\.txt\b/g, "your list"],
];

export interface Wording {
  headline: string;
  /** The cause with the advice. */
  detail: string;
  cause: string;
}

export function sentence(text: string): string {
  return text && text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** The library marks keys with backticks. Each gets its label, from the nearest table that has it. */
function withLabels(project: Project, path: Path, text: string): string {
  const tables = [
    ...path.map((_, index) => path.slice(0, path.length - index)),
    ["section", 0],
    ["worksheet"],
    ["page"],
    ["solutions"],
  ];
  return text.replace(/`([^`]+)`/g, (_, key: string) => {
    const table = tables.find((one) =>
      keysAt(valuesOf(project), one).some(([name]) => name === key),
    );
    return `“${table ? keyLabel(project, [...table, key]) : key}”`;
  });
}

function plainClauses(text: string): string {
  const isPlain = (clause: string): boolean => !TECHNICAL.test(clause.replace(QUOTED, ""));
  // The user's own words, in quotes, may hold anything.
  const clauses = text.match(/("[^"]*"|[^;])+/g) ?? [];
  const kept = clauses
    .map((clause) => clause.trim())
    .filter(isPlain)
    .join("; ")
    .replace(/^or /, "");
  const reword = (part: string): string =>
    APP_WORDS.reduce((now, [word, ours]) => now.replace(word, ours), part);
  return kept.replace(/"([^"]*)"|[^"]+/g, (part, quoted) =>
    quoted === undefined ? reword(part) : `“${quoted}”`,
  );
}

/** Says what a box takes, for a value that it does not. */
function expectation(project: Project, { path, code }: Fault): string {
  const node = nodeAt(valuesOf(project), path);
  if (!node || !["wrong-type", "bad-value", "unknown-value"].includes(code)) return "";
  const [form, other] = formsOf(node);
  const value = valueAt(project, path);
  const isInRange =
    typeof value === "number" && value >= Number(form?.minimum) && !(value > Number(form?.maximum));
  if (isInRange && Number.isInteger(value)) return "";
  if (form?.type === "integer" && !form.enum && !other && form.minimum !== undefined) {
    const most = form.maximum === undefined ? "up" : `to ${form.maximum.toLocaleString("en")}`;
    return `Type a whole number from ${form.minimum.toLocaleString("en")} ${most}.`;
  }
  const example = exampleOf(node);
  return example === undefined || typeof example === "object" ? "" : `For example: ${example}`;
}

export function wordingOf(project: Project, fault: Fault): Wording {
  const label =
    typeof fault.path.at(-1) === "string" || fault.path.length > 2
      ? keyLabel(project, fault.path)
      : "";
  const headline = headlineOf(fault, label);
  if (HEADLINE_ONLY.includes(fault.code)) return { headline, detail: "", cause: "" };
  const expected = expectation(project, fault);
  const cause =
    fault.code === "wrong-type" ? "" : plainClauses(withLabels(project, fault.path, fault.message));
  const isUnknown = fault.code.startsWith("unknown") || fault.code === "unused-key";
  const advice = isUnknown || expected ? "" : plainClauses(fault.help ?? "");
  return {
    headline,
    detail: [sentence(cause), sentence(advice), expected].filter(Boolean).join(" "),
    cause: sentence(cause),
  };
}
