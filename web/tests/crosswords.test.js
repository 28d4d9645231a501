// British and American crosswords, and codewords.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  appTest,
  click,
  drop,
  errors,
  field,
  fromDialog,
  openSpec,
  select,
  specOf,
  start,
  tab,
  textOf,
  type,
} from "./support.js";

appTest("a style brings its own controls, and takes them away again", async (page) => {
  await openSpec(page, 'format = 2\n[[section]]\nkind = "crossword"\ncount = 1');
  await click(page, "British");
  await select(page, "Grid size", "11×11");
  await click(page, "My own words");
  await type(page, "Special words to build in", "Margaret: The bride\nVenice: Where they met");
  assert.match(textOf(await fromDialog(page, /^Download PDF/)), /The\sbride\s\(8\)/);

  const file = await fromDialog(page, "Download crosswords");
  assert.match(file.fileName, /\.ipuz$/);
  const { dimensions } = JSON.parse(file);
  assert.deepEqual(dimensions, { width: 11, height: 11 });

  await click(page, "Criss-cross");
  assert.deepEqual(await errors(page), []);
  assert.doesNotMatch(await specOf(page), /size/);
  await click(page, "British");
  assert.match(await specOf(page), /size = 11/);
});

appTest("in another language, a codeword asks for a bank and takes one", async (page) => {
  await openSpec(page, 'format = 2\n[book]\nlanguage = "nl"\n[[section]]\ncount = 1');
  await click(page, "Codeword");
  assert.match((await errors(page)).join(), /need a few thousand words of your own/);
  const words = readFileSync("../templates/clues/words.txt", "utf8").match(/^\w+(?=\|1\|)/gm);
  await drop(
    page,
    field(page, "section.0.bank").locator("fieldset.list"),
    "a.txt",
    words.join("\n"),
  );
  assert.deepEqual(await errors(page), []);
  assert.match(await specOf(page), /bank.*a\.txt/s);
});

appTest("the template of codewords has their controls", async (page) => {
  await start(page, "codewords");
  await select(page, "Letters given", "5");
  assert.match(await specOf(page), /hints = 5/);
  assert.deepEqual(await errors(page), []);
});

appTest(
  "a gift keeps its heading and its plain page through a change of language",
  async (page) => {
    await start(page, "gift-crossword");
    await tab(page, "Sheet");
    await type(page, field(page, "worksheet.heading").getByRole("textbox"), "Happy 70th, Dad!");
    assert.equal(
      JSON.parse(await fromDialog(page, "Download crosswords")).title,
      "Happy 70th, Dad!",
    );
    await select(page, "Language", "Spanish");
    assert.match(await page.locator(".notice").last().textContent(), /only in English/);
    assert.match(await specOf(page), /fields = \[\]/);
    await click(page, "Print lines for a name and a date");
    assert.doesNotMatch(await specOf(page), /fields/);
    await click(page, "Print no lines to fill in");
    assert.match(await specOf(page), /fields = \[\]/);
  },
);
