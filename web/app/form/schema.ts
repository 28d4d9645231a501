/** The library's table of keys, from which every control is made. */

import { schemaText } from "../engine/library";
import { asList, isTable, type Value } from "../types";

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
  "x-file"?: string[];
}

export type Keys = [name: string, node: Node][];

let root: Node | undefined;

export function schema(): Node {
  root ??= JSON.parse(schemaText()) as Node;
  return root;
}

export function keysOf(table: Node | undefined): Keys {
  const names = table?.["x-order"] ?? Object.keys(table?.properties ?? {});
  return names.map((name) => [name, table?.properties?.[name] ?? {}]);
}

/** The keys that one kind of a tagged table has beside the common ones. */
export function keysOfKind(table: Node, kind: Value | undefined): Keys {
  const rule = table.allOf?.find((one) => one.if.properties.kind.const === kind);
  return keysOf((rule ?? table.allOf?.[0])?.then);
}

/** The forms that one item of a value may take. Numbers and free text share a box. */
export function formsOf(node: Node): Node[] {
  const flat = (one: Node): Node[] => one.anyOf?.flatMap(flat) ?? (one.items ? [] : [one]);
  const forms = flat(node.items ?? node);
  const hasText = forms.some(isFreeText);
  return forms.filter((form) => !(hasText && form.type === "integer" && !form.enum));
}

export function isFreeText(form: Node): boolean {
  return form.type === "string" && !form.enum && !form["x-file"];
}

export function takesList(node: Node): boolean {
  return node.type === "array" || (node.anyOf?.some(takesList) ?? false);
}

export function takesNumber(node: Node): boolean {
  return (
    node.type === "integer" || node.type === "number" || (node.anyOf?.some(takesNumber) ?? false)
  );
}

export function suits(form: Node, value: Value): boolean {
  if (form.enum) return asList(value).every((one) => form.enum?.includes(one as string));
  if (form["x-file"]) return typeof value === "string" && /\.\w{3,4}$/.test(value);
  if (form.type === "object") return isTable(value);
  return form.type === "boolean" ? typeof value === "boolean" : !isTable(value);
}

/** Every key of this name, the nearest to the top first. */
export function findKey(name: string, from: Node[]): Node | undefined {
  if (from.length === 0) return undefined;
  const found = from.map((node) => node.properties?.[name]).find((node) => node?.title);
  const inner = (node: Node): Node[] => [
    ...Object.values(node.properties ?? {}),
    ...(node.anyOf ?? []),
    ...(node.items ? [node.items] : []),
    ...(node.allOf?.map((rule) => rule.then) ?? []),
  ];
  return found ?? findKey(name, from.flatMap(inner));
}
