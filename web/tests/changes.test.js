// What follows from a change, and what must not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isOnePlainList, oneOnEachLine } from "../app/lists/tidying.ts";
import { withConsequences } from "../app/spec/consequences/index.ts";
import { toBytes } from "../app/spec/files.ts";
import { fittedToPages } from "../app/spec/pageCount.ts";
import { newProject, valueAt, withoutItem, withValue } from "../app/spec/project.ts";
import { samplesLeft } from "../app/spec/samples.ts";
import { templateProject } from "../app/spec/starts.ts";
import { nextVolume } from "../app/spec/volumes.ts";
import { outlineOf, pageCount, trials } from "./library.js";

const template = (name) => templateProject(name, { language: "en", paper: "letter" });
const changed = (project, change) => withConsequences(project, change(project));

test("a variety book keeps its title and its blurb when it loses a kind", () => {
  const before = template("variety");
  const after = changed(before, (project) => withoutItem(project, "section", 10));
  for (const path of [
    ["book", "title"],
    ["cover", "blurb"],
    ["cover", "headline"],
  ]) {
    assert.equal(valueAt(after, path), valueAt(before, path));
  }
});

test("a sheet of additions loses its heading when it multiplies", () => {
  const sums = ["section", 0, "trail", "sums"];
  const before = template("sums");
  assert.match(valueAt(before, ["worksheet", "heading"]), /Addition/);
  const after = changed(before, (project) => withValue(project, sums, "x"));
  assert.equal(valueAt(after, ["worksheet", "heading"]), undefined);
});

test("the next volume counts on where the number was typed", () => {
  const spec = '[book]\ntitle = "101 Mazes"\nsubtitle = "For rainy days, Vol. 1"\n[[section]]';
  const next = nextVolume(newProject(spec));
  assert.equal(valueAt(next, ["book", "subtitle"]), "For rainy days, Vol. 2");
  assert.equal(valueAt(next, ["book", "title"]), "101 Mazes");
});

test("a British book stays British in format 2", () => {
  const after = changed(newProject("[[section]]"), (project) => withValue(project, ["format"], 2));
  assert.equal(valueAt(after, ["book", "language"]), "en-GB");
});

test("filling pages leaves a section of the user's lists as long as it is", async () => {
  const own = '[[section]]\nkind = "wordsearch"\ncount = 1\nwords = ["cow", "hen", "pig"]';
  const project = newProject(`format = 2\n${own}\n[[section]]\ncount = 2`);
  const fitted = await fittedToPages(project, 20, pageCount);
  assert.equal(valueAt(fitted, ["section", 0, "count"]), 1);
  assert.equal(pageCount(fitted), 20);
});

test("every sample of the gift book is pointed out", () => {
  const left = samplesLeft(template("gift")).map((path) => path.at(-1));
  const expected = ["title", "subtitle", "text", "words", "words", "text", "texts"];
  assert.deepEqual(left, expected);
});

test("only one list without clues may be split at its commas", () => {
  const isOffered = (text) => {
    const spec = 'format = 2\n[[section]]\nkind = "crossword"\nwords.file = "a.txt"';
    const [list] = trials.lists(newProject(spec, { "a.txt": toBytes(text) }));
    return isOnePlainList(list.readings[0]);
  };
  assert.ok(isOffered("Guests: Mia, Jo, Sam and Noah"));
  assert.ok(!isOffered("rain: drops, sleet, and hail\nfog: a low cloud\nice: frozen water"));
  assert.ok(!isOffered("Farm:\ncow\nhen\npig\newe\n\nSea:\ncrab, eel, seal, cod, ray"));
});

test("each week of a term knows the pages of its answers", () => {
  const { weeks, files } = outlineOf(template("term"));
  const keys = weeks.map(({ key }) => key);
  const file = files.find(({ role }) => role === keys[0].role);
  assert.ok(keys.every(({ pages }, index) => pages[0] >= (keys[index - 1]?.pages[1] ?? 1)));
  assert.equal(keys.at(-1).pages[1], file.sizes.length);
});

test("splitting a list at its commas leaves its other lines and their gaps alone", () => {
  const typed = "Family\nAnn, salt and pepper, Jo and Ben\n\nHobbies\nfish & chips";
  const split = "Family\nAnn\nsalt and pepper\nJo\nBen\n\nHobbies\nfish & chips";
  assert.equal(oneOnEachLine(typed), split);
});
