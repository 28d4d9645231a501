// The module in Node, for tests that need no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BookBuilder, initSync } from "../generated/module.js";

initSync({ module: readFileSync("generated/module_bg.wasm") });
const builder = new BookBuilder();

function holding({ files }) {
  builder.clear_files();
  for (const [name, bytes] of Object.entries(files)) builder.add_file(name, bytes);
  return builder;
}

export const build = (project) => JSON.parse(holding(project).build(project.spec, 0));
export const pageCount = (project) => holding(project).page_count(project.spec);
const lists = (project) => JSON.parse(holding(project).lists(project.spec));
export const trials = { build, lists };

export function outlineOf(project) {
  const { outline, faults } = build(project);
  assert.ok(outline, `${project.spec}\n${faults.map((fault) => fault.message).join("\n")}`);
  return outline;
}

export function puzzlesOf(files) {
  const project = { spec: Buffer.from(files["book.toml"]).toString(), files };
  return outlineOf(project).puzzles;
}

/** Signs of a spec's syntax or of the command, which belong only in the spec view. */
export const TECHNICAL =
  /`|\w = |\[\[|\[(book|page|print|cover|worksheet|style|matter|solutions|words)\]|--\w|puzzlebook (check|build|init)|toml/i;
