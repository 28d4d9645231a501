// The main paths, in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox } from "../scripts/browser.ts";
import {
  APP,
  box,
  click,
  downloaded,
  home,
  lastingStorage,
  newTab,
  openBook,
  pdfOf,
  reload,
  select,
  shelf,
  status,
  textOf,
  type,
} from "./support.js";

test("in Firefox, a puzzle grows into a class set, a book is made, and both are kept", async (context) => {
  const firefox = await launchFirefox();
  context.after(() => firefox.close());
  const page = await newTab(await firefox.newContext({ viewport: { width: 1280, height: 800 } }));
  await type(page, "Title", "Pond life");
  await type(page, "Words", "frog\nnewt\nheron");
  assert.match(
    textOf(await downloaded(page, "Download PDF")),
    /^Pond life[\s\S]*heron[\s\S]*Answer key/,
  );

  await click(page, "Make one for each student");
  await type(page, "Class list", "Ada Reed\nJo Park");
  await reload(page);
  assert.equal(await box(page, "Class list").inputValue(), "Ada Reed\nJo Park");
  assert.match(textOf(await pdfOf(page, "Answer key")), /Jo Park/);
  assert.doesNotMatch(await page.evaluate(lastingStorage), /Reed/);

  await home(page);
  for (const name of [/^Make a whole book/, "Sudoku"]) await click(page, name);
  await select(page, "Which page size?", "6 × 9 in");
  await type(page, "How many pages?", "30");
  await click(page, "Make the book");
  assert.match(textOf(await pdfOf(page, "Cover")), /Sudoku/);

  const other = await newTab(page.context(), APP);
  assert.deepEqual(await shelf(other), ["Sudoku", "Pond life", "Pond life"]);
  await openBook(other, "Sudoku");
  assert.match(await status(other), /on 30 pages/);
});
