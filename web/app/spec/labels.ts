/** What the app calls keys, choices and books. */

import { catalogue } from "../engine/library";
import {
  asList,
  asTable,
  isTable,
  type Path,
  type Project,
  type Table,
  type Value,
} from "../types";
import { textsIn } from "./files";
import { isWorksheet, sectionsOf, valueAt, valuesOf } from "./project";
import { kindOf, nodeAt } from "./schema";

const OPERATIONS = { "+": "Add", "-": "Subtract", x: "Multiply", "/": "Divide" };

/** The names of choices that do not speak for themselves, by their key. */
const CHOICES: Record<string, Record<string, string>> = {
  printer: {
    home: "At home or at school",
    screen: "On a screen only",
    kdp: "Amazon KDP",
    ingram: "IngramSpark",
  },
  place: {
    back: "At the back",
    separate: "In a separate file",
    next: "After each page",
    none: "Nowhere",
    front: "At the front",
  },
  sums: OPERATIONS,
  operations: OPERATIONS,
  size: { letter: "US Letter", "half-letter": "Half Letter", square: "Square, 8.5 in" },
  letters: { upper: "CAPITALS", lower: "small letters" },
  list: {
    words: "The words",
    clues: "Their clues",
    pictures: "Their pictures",
    both: "Words and pictures",
    none: "Nothing",
  },
  squares: { both: "Pictures and words" },
  list_letters: { typed: "As typed", upper: "CAPITALS" },
  frame: { deco: "Art deco", greek: "Greek key" },
  order: { pupil: "Student by student", section: "Section by section", week: "Week by week" },
  difficulty: { rising: "Getting harder", even: "All alike", any: "In any order" },
  accents: { keep: "Keep accents", fold: "Drop accents" },
  numbers: { whole: "Whole numbers" },
  match_to: { clues: "Meanings or translations" },
  call: { words: "The words", clues: "Their clues" },
  topic: { facts: "All facts", "first-facts": "Short facts for children" },
  flip: { short: "Short edge", long: "Long edge" },
  grid: { hex: "Hexagons", weave: "Bridges" },
  address: { informal: "Informal (du, tu, tú)", formal: "Formal (Sie, vous, usted)" },
  style: { "criss-cross": "Criss-cross" },
  variant: { x: "Diagonal (X)" },
};

/** These are known by the name of the activity, and not of one puzzle. */
const KIND_NAMES: Record<string, string> = {
  match: "Matching",
  bingo: "Bingo",
  "dot-to-dot": "Dot-to-dot",
  "look-and-find": "Look and find",
  colouring: "Colouring",
};

const TRAILS = {
  word: "Spelling",
  words: "Spelling",
  count_by: "Counting",
  sums: "Math problems",
  times: "Times tables",
  follow: "Follow the rule",
  questions: "Questions",
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function kindName(kind: string, form: "one" | "many" = "one"): string {
  if (kind in KIND_NAMES) return KIND_NAMES[kind] ?? kind;
  // A row of words with gaps is not "a missing letter".
  if (kind.includes("-")) return capitalised(kind.replace("-", " "));
  return capitalised(catalogue().kinds.find(({ name }) => name === kind)?.[form] ?? kind);
}

export function choiceLabel(key: string | number | undefined, choice: Value): string {
  const text = String(choice);
  if (typeof choice === "boolean") return choice ? "Yes" : "No";
  if (key === "kind") return kindName(text);
  if (key === "language") return new Intl.DisplayNames("en", { type: "language" }).of(text) ?? text;
  const names = CHOICES[key === "sized_for" ? "size" : String(key)];
  return names?.[text] ?? capitalised(text.replace(/[-_]/g, " "));
}

export function keyLabel(project: Project, path: Path): string {
  const name = String(path.findLast((step) => typeof step === "string"));
  return nodeAt(valuesOf(project), path)?.title ?? capitalised(name.replace(/_/g, " "));
}

const MAX_SHOWN = 40;

/** Returns a value in a few words. */
export function shownValue(value: Value): string {
  const parts = isTable(value)
    ? textsIn(value)
    : asList(value).flatMap((item) => (isTable(item) ? textsIn(item) : String(item)));
  const text = parts.join(", ").replace(/\s+/g, " ");
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Returns the name of a book's one kind of puzzle, or "Puzzles". */
export function kindsName(project: Project): string {
  const [kind = "", ...others] = new Set(sectionsOf(project).map(kindOf));
  return others.length > 0 ? "Puzzles" : kindName(kind, isWorksheet(project) ? "one" : "many");
}

/** Returns what the home screen calls a book, unless the user has renamed it. */
export function titleOf(project: Project): string {
  const { title, volume } = asTable(valuesOf(project).book);
  const typed = String(valueAt(project, ["worksheet", "heading"]) ?? title ?? "");
  const count = sectionsOf(project).reduce((sum, { count }) => sum + Number(count ?? 0), 0);
  const text = typed
    .replace(/\{count\}/gi, String(count))
    .replace(/\{\w+\}/g, "…")
    .trim();
  const number = Number(volume) > 1 ? `, ${isWorksheet(project) ? "set" : "volume"} ${volume}` : "";
  return (text || kindsName(project)) + number;
}

/** Returns what a section's mazes practise, if anything. */
export function trailName(section: Table | undefined): string | undefined {
  return Object.entries(TRAILS).find(([key]) => key in asTable(section?.trail))?.[1];
}

export function sectionLabel(project: Project, index: number): string {
  const section = sectionsOf(project)[index];
  return String(
    section?.title ??
      trailName(section) ??
      kindName(kindOf(section), isWorksheet(project) ? "one" : "many"),
  );
}
