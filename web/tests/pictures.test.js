// Picture puzzles, and the picker.

import assert from "node:assert/strict";
import {
  appTest,
  box,
  button,
  click,
  downloaded,
  drop,
  errors,
  field,
  openSpec,
  paste,
  pdfOf,
  reload,
  specOf,
  tab,
  textOf,
  tick,
  type,
} from "./support.js";

const HOUSE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M50 5L95 45H80V95H20V45H5Z" fill="#e44"/></svg>';

async function pick(page, typed, name) {
  await type(page, "Search the pictures", typed);
  await click(page, name, page.getByRole("dialog"));
}

appTest("a picture is found by its name, and a drawing is dropped in", async (page) => {
  await click(page, "Dot-to-dot");
  await click(page, "Choose pictures…");
  await pick(page, "Turtles", /^turtle/);
  await click(page, "Done");
  await drop(page, page.locator(".pictures"), "IMG_1.svg", HOUSE);
  await type(page, "Name of IMG_1.svg", "Our house");
  await reload(page);
  assert.match(
    textOf(await downloaded(page, "Download PDF")),
    /Answer key[\s\S]*turtle[\s\S]*Our house/,
  );

  await click(page, "Colouring");
  assert.equal(await button(page, "Print").count(), 1);
  await click(page, "Dot-to-dot");
  assert.equal(await box(page, "Name of IMG_1.svg").inputValue(), "Our house");
});

appTest("pictures take the place of words, and each kind keeps its own", async (page) => {
  await openSpec(
    page,
    'format = 2\n[worksheet]\n[[section]]\nkind = "wordsearch"\npictures = true',
  );
  await paste(page, "Words", "otter\nbeaver");
  await click(page, "Use pictures instead");
  assert.match(textOf(await pdfOf(page, "Worksheets")), /On the farm/);
  await click(page, "Use words instead");
  assert.match(await box(page, "Words").inputValue(), /beaver/);

  await click(page, "Look and find");
  await click(page, "Choose pictures…");
  await click(page, "The sea");
  await tick(page, /whole set “The sea”/);
  await click(page, "Done");
  assert.deepEqual(await errors(page), []);
  await click(page, "Maze");
  assert.match(await specOf(page), /pictures = true/);

  await tab(page, "Look");
  await click(page, "More pictures…", field(page, "page.frame").locator(".."));
  await pick(page, "cow", "cow");
  assert.match(await specOf(page), /frame = "cow"/);
  assert.deepEqual(await errors(page), []);
});

appTest("a set of pictures goes along to another kind, and to a new section", async (page) => {
  await openSpec(
    page,
    'format = 2\n[worksheet]\n[[section]]\nkind = "dot-to-dot"\nage = 5\npicture = "sea"',
  );
  await click(page, "Look and find");
  await click(page, "+ Add a section of puzzles");
  const spec = await specOf(page);
  assert.equal(spec.match(/pictures = "sea"/g)?.length, 2, spec);
  assert.equal(spec.match(/age = 5/g)?.length, 2, spec);
  assert.deepEqual(await errors(page), []);
});
