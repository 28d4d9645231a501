/** The ways of giving one value, each with a name: a list to choose from, a box, a file and so on. */

import { isTable, type Value } from "../types";
import { formsOf, isFreeText, keysOf, type Node, suits } from "./schema";

export interface Mode {
  label: string;
  form: Node;
  holds: (value: Value) => boolean;
}

type Ways = [label: string, keys: string][];

const WORDS: Ways = [
  ["Built-in topics", "topic"],
  ["My own list", "file layout columns lists sheet header separator hidden_rows encoding"],
  ["Word by word, with clues", "word clue"],
  ["By ability", "easier normal harder"],
];
const SHAPES: Ways = [
  ["A name or a word", "text fill font"],
  ["My own drawing", "file use"],
];

/** Tables whose keys go together in groups. A key that is in none gets a way of its own. */
const WAYS: Record<string, Ways> = {
  words: WORDS,
  easier: WORDS,
  normal: WORDS,
  harder: WORDS,
  shape: SHAPES,
  reveal: SHAPES,
  trail: [
    ["Spell one word", "word"],
    ["Spelling list", "words word_bank clues"],
    ["Count", "count_by start end"],
    ["Sums", "sums up_to"],
    ["Times tables", "times"],
    ["Follow a rule", "follow"],
    ["My own questions", "questions"],
  ],
};

function labelOf(form: Node): string {
  if (form.enum) return "Choose";
  if (form["x-file"]) return "From a file";
  if (form.type === "boolean") return "Yes or no";
  if (form.type !== "object") return "Type in";
  if (form.properties?.after) return "After a puzzle";
  if (form.properties?.from) return "A range";
  return form.properties?.file ? "From a file" : "In detail";
}

function waysOf(name: string, form: Node): Mode[] {
  const ways = WAYS[name] ?? [];
  const all = keysOf(form);
  const others = all.filter(([key]) => !ways.some(([, keys]) => keys.split(" ").includes(key)));
  return [...ways, ...others.map(([key, node]): Ways[0] => [node.title ?? key, key])].flatMap(
    ([label, keys]) => {
      const own = keys.split(" ").filter((key) => form.properties?.[key]);
      const holds = (value: Value): boolean => isTable(value) && own.some((key) => key in value);
      return own.length > 0 ? [{ label, form: { ...form, "x-order": own }, holds }] : [];
    },
  );
}

export function modesOf(name: string, node: Node): Mode[] {
  const forms = formsOf(node);
  const modes = forms.flatMap((form): Mode[] => {
    if (form.type === "object" && WAYS[name]) return waysOf(name, form);
    // Free text would take anything, so it leaves to the others what they can hold.
    const isLeft = (value: Value): boolean =>
      !isFreeText(form) || !forms.some((other) => other["x-file"] && suits(other, value));
    return [{ label: labelOf(form), form, holds: (value) => suits(form, value) && isLeft(value) }];
  });
  // For words, typing them into the spec is the least handy way.
  return WAYS[name] === WORDS ? [...modes.slice(1), ...modes.slice(0, 1)] : modes;
}
