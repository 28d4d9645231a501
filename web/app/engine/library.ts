/** The library in the page itself, for what is quick: its tables, and reading and editing specs. */

import * as wasm from "../../generated/module";
import type { Catalogue, Edit, Starter, Table, Topic } from "../types";

/** Specs are read at every redraw, so the values of this many are remembered. */
const MAX_REMEMBERED = 64;
const remembered = new Map<string, Table | null>();

/** Returns a function that works its result out on the first call. */
export function once<Result>(make: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= make());
}

export const schemaText = (): string => wasm.schema();
export const catalogue = once((): Catalogue => JSON.parse(wasm.catalogue()));
export const starters = once((): Starter[] => JSON.parse(wasm.starters(1)));

const topicsByReader = new Map<string, Topic[]>();

/** With an age, this has only the topics and the words that suit it. */
export function topics(language: string, age?: string): Topic[] {
  const key = `${language} ${age}`;
  const found: Topic[] = topicsByReader.get(key) ?? JSON.parse(wasm.topics(language, age));
  topicsByReader.set(key, found);
  return found;
}

/** Returns null if the text is not TOML. */
export function parseSpec(spec: string): Table | null {
  if (!remembered.has(spec)) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(spec, JSON.parse(wasm.values(spec) ?? "null"));
  }
  return remembered.get(spec) ?? null;
}

/** Reads keys as they would stand between braces. */
export function parseKeys(keys: string): Table {
  return (parseSpec(`keys = { ${keys} }`)?.keys ?? {}) as Table;
}

/** Makes all of the edits or none. */
export function editSpec(spec: string, edits: Edit[]): string {
  // Half of a surrogate pair is not valid JSON to the library.
  const json = JSON.stringify(edits, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value,
  );
  return wasm.edit(spec, json) ?? spec;
}
