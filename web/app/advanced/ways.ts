/** The ways of giving one value, each with a name: a list to choose from, a box, a file and so on. */

import type { Mode } from "../controls/modes";
import { choiceNamed, formsOf, isFreeText, keysOf, type Node } from "../spec/schema";
import { asList, isTable, type Value } from "../types";

export interface Way extends Mode {
  form: Node;
}

type Groups = [label: string, keys: string][];

const WORDS: Groups = [
  ["Ready-made topics", "topic"],
  [
    "From a file",
    "file layout columns lists sheet header separator hidden_rows skip_rows encoding",
  ],
  ["Word by word, with clues", "word clue"],
  ["By ability", "easier normal harder"],
];
const SHAPES: Groups = [
  ["A name or word", "text fill font"],
  ["My own drawing", "file use"],
];

/** Tables whose keys go together in groups. A key that is in none gets a way of its own. */
const WAYS: Record<string, Groups> = {
  words: WORDS,
  easier: WORDS,
  normal: WORDS,
  harder: WORDS,
  shape: SHAPES,
  reveal: SHAPES,
  trail: [
    ["One word", "word"],
    ["Spelling words", "words word_bank clues"],
    ["Counting", "count_by start end"],
    ["Math problems", "sums up_to"],
    ["Times tables", "times"],
    ["A letter or numbers to follow", "follow"],
    ["My own questions", "questions"],
  ],
};

function suits(form: Node, value: Value): boolean {
  if (form.enum)
    return asList(value).every((one) => choiceNamed(one, form.enum ?? []) !== undefined);
  if (form["x-file"]) return typeof value === "string" && /\.\w{2,8}$/.test(value);
  if (form["x-picture"])
    return asList(value).every((one) => typeof one === "string" && !/\.\w{2,8}$/.test(one));
  if (form.type === "object") return isTable(value);
  return form.type === "boolean"
    ? typeof value === "boolean"
    : !isTable(value) && typeof value !== "boolean";
}

function labelOf(form: Node): string {
  if (form.enum) return "Choose";
  if (form["x-file"]) return "From a file";
  if (form["x-picture"]) return "Built-in pictures";
  if (form.type === "boolean") return "Yes or no";
  if (form.type !== "object") return "Type in";
  if (form.properties?.after) return "After a puzzle";
  if (form.properties?.pupil) return "For one student";
  if (form.properties?.name && form.properties.file) return "From a file, with a name";
  if (form.properties?.from) return "A range";
  return form.properties?.file ? "From a file" : "In detail";
}

function waysOf(name: string, form: Node): Way[] {
  const ways = WAYS[name] ?? [];
  const all = keysOf(form);
  const others = all.filter(([key]) => !ways.some(([, keys]) => keys.split(" ").includes(key)));
  return [...ways, ...others.map(([key, node]): Groups[0] => [node.title ?? key, key])].flatMap(
    ([label, keys]) => {
      const own = keys.split(" ").filter((key) => form.properties?.[key]);
      const holds = (value: Value): boolean => isTable(value) && own.some((key) => key in value);
      return own.length > 0 ? [{ label, form: { ...form, "x-order": own }, holds }] : [];
    },
  );
}

export function waysFor(name: string, node: Node): Way[] {
  const all = formsOf(node);
  // Numbers and free text share a box.
  const forms = all.filter(
    (form) => !(all.some(isFreeText) && form.type === "integer" && !form.enum),
  );
  const modes = forms.flatMap((form): Way[] => {
    if (form.type === "object" && WAYS[name]) return waysOf(name, form);
    // Free text would take anything, so it leaves to the others what they can hold.
    const isLeft = (value: Value): boolean =>
      !isFreeText(form) || !forms.some((other) => other["x-file"] && suits(other, value));
    return [{ label: labelOf(form), form, holds: (value) => suits(form, value) && isLeft(value) }];
  });
  // For words, typing them into the spec is the least handy way.
  return WAYS[name] === WORDS ? [...modes.slice(1), ...modes.slice(0, 1)] : modes;
}
