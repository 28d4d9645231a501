/** The library's table of keys, with each key's label, help and forms. */

import { once, parseKeys, schemaText } from "../engine/library";
import { asList, asTable, isTable, type Path, type Table, type Value } from "../types";

export interface Node {
  type?: "boolean" | "integer" | "number" | "string" | "object" | "array";
  title?: string;
  description?: string;
  default?: Value;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  anyOf?: Node[];
  items?: Node;
  properties?: Record<string, Node>;
  allOf?: { if: { properties: { kind: { const: string } } }; then: Node }[];
  "x-order"?: string[];
  "x-default"?: string;
  "x-example"?: string;
  "x-unit"?: string;
  "x-length"?: boolean;
  "x-file"?: string[];
  "x-picture"?: boolean;
  /** This form of a common key is only for the kind that has a key of that name itself. */
  "x-variant"?: string;
}

export type Keys = [name: string, node: Node][];

export const schema = once((): Node => JSON.parse(schemaText()));
const sectionNode = (): Node => schema().properties?.section?.items ?? {};

export function keysOf(table: Node | undefined): Keys {
  const names = table?.["x-order"] ?? Object.keys(table?.properties ?? {});
  return names.map((name) => [name, table?.properties?.[name] ?? {}]);
}

/** Returns the forms that one item of a value may take. */
export function formsOf(node: Node): Node[] {
  const flat = (one: Node): Node[] =>
    one.anyOf?.flatMap(flat) ?? (one.items || one["x-variant"] ? [] : [one]);
  return flat(node.items ?? node);
}

export function choicesOf(node: Node): (string | number)[] {
  return formsOf(node).flatMap((form) => form.enum ?? []);
}

export function takesList(node: Node): boolean {
  return node.type === "array" || (node.anyOf?.some(takesList) ?? false);
}

export function isFreeText(form: Node): boolean {
  return form.type === "string" && !form.enum && !form["x-file"] && !form["x-picture"];
}

/** Returns the choice that a value names. A spec may write it in any letter case. */
export function choiceNamed<Choice>(
  value: Value | undefined,
  choices: Choice[],
): Choice | undefined {
  const plain = (word: unknown): string =>
    String(word).trim().toLowerCase().replace(/[_ ]/g, "-").replace("color", "colour");
  return choices.find((choice) => !isTable(value) && plain(choice) === plain(value));
}

export function kindOf(section: Value | undefined): string {
  const node = sectionNode().properties?.kind ?? {};
  return String(choiceNamed(asTable(section).kind, choicesOf(node)) ?? node.default);
}

/** Returns the keys that one kind of puzzle has beside the common ones. */
export function keysOfKind(kind: string): Keys {
  return keysOf(sectionNode().allOf?.find((rule) => rule.if.properties.kind.const === kind)?.then);
}

/** Whether a section's kind has this among its own keys. */
export function takesKey(section: Value | undefined, key: string): boolean {
  return keysOfKind(kindOf(section)).some(([name]) => name === key);
}

/** Returns the common keys whose names a kind uses for keys of its own. */
export function replacedKeys(kind: string): string[] {
  const common = keysOf(sectionNode()).map(([name]) => name);
  return common.filter((name) => takesKey({ kind }, name));
}

function keysOfSection(section: Value | undefined): Keys {
  const common = keysOf(sectionNode()).filter(([name]) => !takesKey(section, name));
  return [...common, ...keysOfKind(kindOf(section))];
}

/** Returns the keys of the table at a path. The values say which kind each section has. */
export function keysAt(values: Table, path: Path): Keys {
  if (path.length === 2 && path[0] === "section") {
    return keysOfSection(asList(values.section)[Number(path[1])]);
  }
  return formsOf(nodeAt(values, path) ?? {}).flatMap(keysOf);
}

/** Returns the key at a path. For an item of a list, that is the list's key. */
export function nodeAt(values: Table, path: Path): Node | undefined {
  const last = path.at(-1);
  if (last === undefined) return schema();
  if (typeof last === "number") return nodeAt(values, path.slice(0, -1));
  return keysAt(values, path.slice(0, -1)).find(([name]) => name === last)?.[1];
}

export function exampleOf(node: Node): Value | undefined {
  return Object.values(parseKeys(node["x-example"] ?? ""))[0];
}

/** Returns the key that chooses what a kind's puzzles show, if it has one. */
export function pictureKeyOf(kind: string): string | undefined {
  return keysOfKind(kind).find(([name]) => name === "picture" || name === "pictures")?.[0];
}
