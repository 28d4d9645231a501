// Scrambles, cryptograms, matching, bingo and a whole term.

import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import {
  appTest,
  box,
  button,
  click,
  downloaded,
  errors,
  fromDialog,
  openSpec,
  paste,
  pdfOf,
  reload,
  select,
  specOf,
  start,
  tab,
  textOf,
  tick,
  type,
} from "./support.js";

const printed = async (page) => textOf(await downloaded(page, "Download PDF"));

appTest("the home screen makes a scramble, a cryptogram, matching and bingo", async (page) => {
  await click(page, "Matching");
  await paste(page, "Words", "le chat: cat\nle chien: dog\nla vache: cow");
  assert.match(await printed(page), /le chien[\s\S]*Answer key/);

  await click(page, "Bingo");
  await page.locator(".problem.error", { hasText: "Add 6 more" }).first().waitFor();
  await click(page, "Times tables");
  assert.match(await printed(page), /Card 30[\s\S]*Caller’s list[\s\S]*× 10/);

  await click(page, "Scramble");
  assert.equal(await box(page, "Words").inputValue(), "le chat: cat\nle chien: dog\nla vache: cow");
  assert.match(await printed(page), /Unscramble/);

  await click(page, "Cryptogram");
  const quotation = "Knowledge is a treasure, but practice is the key to it. - Thomas Fuller";
  await paste(page, "Texts", quotation);
  await reload(page);
  assert.equal(await box(page, "Texts").inputValue(), quotation);
  assert.match(await printed(page), /Thomas.Fuller[\s\S]*Answer key[\s\S]*treasure,/);
});

appTest("questions take the place of words, which come back", async (page) => {
  await openSpec(page, 'format = 2\n[worksheet]\n[[section]]\nkind = "match"');
  await paste(page, "Words", "frog: It croaks\nowl: It hoots\nbee: It hums");
  await click(page, "Math problems");
  await click(page, "Fractions");
  await tick(page, "Ask for a missing number");
  assert.deepEqual(await errors(page), []);
  assert.doesNotMatch(await specOf(page), /words/);
  await click(page, "Words");
  assert.match(await box(page, "Words").inputValue(), /It hoots/);
});

appTest("two equal meanings are named", async (page) => {
  await openSpec(page, 'format = 2\n[worksheet]\n[[section]]\nkind = "match"');
  await paste(page, "Words", "content: happy\ntriste: sad\nheureux: happy");
  assert.match((await errors(page)).join(), /mean the same.*content.*heureux/s);
});

appTest("a pasted term gives masters, and then a file for each student", async (page) => {
  await start(page, "term");
  const rows = [1, 2].flatMap((week) =>
    [
      ["Sun", "cat dog hen"],
      ["Moon", "otter heron stoat"],
    ].flatMap(([group, words]) =>
      words.split(" ").map((word) => `${week}\t${group}\t${word}${week > 1 ? "s" : ""}`),
    ),
  );
  await paste(page, "Words for every section", ["Week\tGroup\tWord", ...rows].join("\n"));
  await select(page, "What Sun gets", "Easier puzzles");
  assert.deepEqual(await errors(page), []);
  assert.match(
    textOf(await pdfOf(page, "Worksheets")),
    /Sun ·[\s\S]*hen[\s\S]*Moon ·[\s\S]*stoat[\s\S]*hens/,
  );

  await click(page, "Print or download");
  assert.equal(
    await button(page.getByRole("dialog"), "Print one week: Week 2").getAttribute("title"),
    "Pages 5 to 8",
  );
  await page.evaluate("window.print = () => {}");
  await click(page, "Print one week: Week 2", page.getByRole("dialog"));
  await page.locator("#printed img").first().waitFor({ state: "attached" });
  assert.equal(await page.locator("#printed img").count(), 4);
  await click(page, "Close");

  await tab(page, "Class");
  await click(page, "A sheet with each student's name");
  await type(page, "Class list", "Name,Group\nAda Reed,sun group\nJo Park,Moon");
  const ability = page.getByRole("combobox", { name: "What sun group gets" });
  assert.equal(await ability.locator(":checked").textContent(), "Easier puzzles");
  const files = unzipSync(await fromDialog(page, "Download files"));
  assert.deepEqual(Object.keys(files), ["pupil-001-ada-reed.pdf", "pupil-002-jo-park.pdf"]);
  assert.doesNotMatch(textOf(files["pupil-002-jo-park.pdf"]), /Ada|Answer key/);
});

appTest("one list for every section can be turned off and on, and loses no words", async (page) => {
  await start(page, "vocabulary-pack");
  await paste(
    page,
    "Words for every section",
    "otter: It swims\nowlet: It hoots\nhornet: It stings",
  );
  for (const hasTerm of [false, true]) {
    await tick(page, "Use one list of words for every section");
    assert.equal(/\[worksheet\][^[]*\nwords =/.test(await specOf(page)), hasTerm);
    assert.equal(textOf(await pdfOf(page, "Worksheets")).match(/It hoots/g).length, 4);
  }
});

appTest(
  "groups with words of their own get levels by one click, and never share one",
  async (page) => {
    await start(page, "term");
    const row = (week) =>
      `${week}\tstraight, neighbor, sleigh\train, tail, day\ttrain, paint, spray`;
    await paste(
      page,
      "Words for every section",
      ["Week\tOwls\tBees\tFoxes", row(1), row(2)].join("\n"),
    );
    const level = (group) =>
      page
        .getByRole("combobox", { name: `What ${group} gets` })
        .locator(":checked")
        .textContent();
    const levels = () => Promise.all(["Owls", "Bees", "Foxes"].map(level));
    await click(page, /^Give the groups with longer words the harder puzzles/);
    assert.deepEqual(await levels(), ["Harder puzzles", "Easier puzzles", "Normal puzzles"]);
    await select(page, "What Bees gets", "Normal puzzles");
    assert.deepEqual(await levels(), ["Harder puzzles", "Normal puzzles", "Easier puzzles"]);
  },
);
