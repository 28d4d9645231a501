// The module edits a spec as its owner would, and leaves the rest of the text alone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { edit, initSync, reorder, values } from "../generated/module.js";

const FIRST = "# First\n[[section]]\ncount = 1\n";
const SECOND = "# Second\n[[section]]\ncount = 2\n";
const BOOK = '# Mine\n[Book]\nTitle = "A" # short\n';
const SPEC = [BOOK, FIRST, SECOND].join("\n");

initSync({ module: readFileSync("generated/module_bg.wasm") });
const edited = (path, value) => edit(SPEC, JSON.stringify(path), JSON.stringify(value));

test("a change keeps comments and spellings", () => {
  assert.equal(edited(["book", "title"], "B"), SPEC.replace('"A"', '"B"'));
  assert.equal(edited(["section", 1], null), [BOOK, FIRST].join("\n"));
});

test("a section moves with its comment", () => {
  assert.equal(reorder(SPEC, "section", 1, 0), [BOOK, SECOND, FIRST].join("\n"));
});

test("text stays text", () => {
  const text = "\"]\n[cover]\n'''\\";
  assert.equal(JSON.parse(values(edited(["section", 0, "title"], text))).section[0].title, text);
});
