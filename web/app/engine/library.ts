/** The library in the page itself, for what is quick: the schema, and reading and editing specs. */

import init, * as wasm from "../../generated/module";
import type { Path, Project, Starter, Table, Value } from "../types";
import { unpacked } from "./embedded";

export const compiled: Promise<WebAssembly.Module> = unpacked("module").then(async (bytes) => {
  const module = await WebAssembly.compile(bytes);
  await init({ module_or_path: module });
  return module;
});

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

export function schemaText(): string {
  return wasm.schema();
}

export function starter(name: string): Project {
  const all: Starter[] = JSON.parse(wasm.starters(freshSeed()));
  const found = all.find((one) => one.name === name);
  const files = (found?.files ?? []).map(([file, text]) => [file, new TextEncoder().encode(text)]);
  return { spec: found?.spec ?? "", files: Object.fromEntries(files) };
}

/** Null if the spec is not TOML. */
export function valuesOf(spec: string): Table | null {
  return JSON.parse(wasm.values(spec) ?? "null");
}

/** With no value, the key is removed. */
export function edited(spec: string, path: Path, value: Value | undefined): string {
  return wasm.edit(spec, JSON.stringify(path), JSON.stringify(value ?? null)) ?? spec;
}

export function reordered(spec: string, list: string, from: number, to: number): string {
  return wasm.reorder(spec, list, from, to) ?? spec;
}
