// The module edits a spec as its owner would, and leaves the rest of the text alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import "./library.js";
import { editSpec, parseSpec } from "../app/engine/library.ts";

const FIRST = "# First\n[[section]]\ncount = 1\n";
const SECOND = "# Second\n[[section]]\ncount = 2\n";
const BOOK = '# Mine\n[Book]\nTitle = "A" # short\n';
const SPEC = [BOOK, FIRST, SECOND].join("\n");
const edited = (...edits) => editSpec(SPEC, edits);

test("a change keeps comments and spellings", () => {
  assert.equal(edited({ path: ["book", "title"], value: "B" }), SPEC.replace('"A"', '"B"'));
  assert.equal(edited({ path: ["section", 1] }), [BOOK, FIRST].join("\n"));
});

test("a removed key keeps its comments and its place, in its own table", () => {
  const spec = "[[section]]\n# One\ncount = 1\nage = 5\n[[section]]\ncount = 2 # two\nage = 6\n";
  const [one, two] = [0, 1].map((index) => ["section", index, "count"]);
  const cleared = editSpec(spec, [{ path: one }, { path: two }]);
  assert.deepEqual(parseSpec(cleared).section, [{ age: 5 }, { age: 6 }]);
  assert.equal(
    editSpec(cleared, [
      { path: two, value: 2 },
      { path: one, value: 1 },
    ]),
    spec,
  );
});

test("a section moves with its comment, and one is inserted anywhere", () => {
  assert.equal(edited({ path: ["section", 1], to: 0 }), [BOOK, SECOND, FIRST].join("\n"));
  const { section } = parseSpec(edited({ path: ["section", 1], insert: { count: 9 } }));
  assert.deepEqual(section, [{ count: 1 }, { count: 9 }, { count: 2 }]);
});

test("edits reach any depth, however the spec writes it", () => {
  const words = ["section", 0, "trail", "words"];
  for (const trail of [
    'trail.words = "a"',
    'trail = { words = ["a"] }',
    '[section.trail]\nwords = "a"',
  ]) {
    const edits = [
      { path: [...words, 1, "word"], value: "b" },
      { path: [...words, 0], insert: "c" },
      { path: [...words, 2], to: 0 },
    ];
    const { section } = parseSpec(editSpec(`[[section]]\n${trail}`, edits));
    assert.deepEqual(section[0].trail.words, [{ word: "b" }, "c", "a"]);
  }
});

test("if one edit cannot be made, none is", () => {
  assert.equal(
    edited({ path: ["book", "title"], value: "B" }, { path: ["section", 7], to: 0 }),
    SPEC,
  );
});

test("text stays text", () => {
  const text = "\"]\n[cover]\n'''\\";
  assert.equal(
    parseSpec(edited({ path: ["section", 0, "title"], value: text })).section[0].title,
    text,
  );
});
