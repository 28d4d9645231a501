// Nonograms, kakuro and calcudoku.

import assert from "node:assert/strict";
import {
  appTest,
  click,
  downloaded,
  errors,
  openSpec,
  pdfOf,
  select,
  specOf,
  textOf,
} from "./support.js";

appTest("the quick form makes a calcudoku that only adds", async (page) => {
  await click(page, "Calcudoku");
  await click(page, "Add");
  const text = textOf(await downloaded(page, "Download PDF"));
  assert.match(text, /\d\+/);
  assert.doesNotMatch(text, /\d[−×÷]/);
});

appTest("a size is chosen, and the picture that the user picked stays", async (page) => {
  await openSpec(page, 'format = 2\n[worksheet]\n[[section]]\nkind = "nonogram"\npicture = "cow"');
  await select(page, "Grid size", "20×20");
  assert.deepEqual(await errors(page), []);
  assert.match(textOf(await pdfOf(page, "Worksheets")), /cow/);
  assert.match(await specOf(page), /size = 20/);
});
