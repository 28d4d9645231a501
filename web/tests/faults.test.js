// An ordinary click leads to no error, and any error comes with a fix where the user is looking.

import assert from "node:assert/strict";
import { TECHNICAL } from "./library.js";
import {
  advanced,
  appTest,
  box,
  button,
  click,
  errors,
  field,
  onPuzzle,
  openSpec,
  PHONE,
  paste,
  select,
  settled,
  specOf,
  start,
  status,
  tab,
  type,
  unfold,
} from "./support.js";

appTest(
  "an error stands at its box in plain words, the pages stay, and its fix works",
  async (page) => {
    await start(page, "booklet");
    await type(page, "Number of puzzles", "0");
    const problem = field(page, "section.0.count").locator(".problem");
    assert.match(await problem.textContent(), /Type a whole number from 1 to 20,000/);
    assert.ok(await page.locator(".page img").first().isVisible());
    await click(page, "Set “Number of puzzles” to 1");
    assert.match(await status(page), /^1 maze/);
  },
);

appTest("no message is the command's", async (page) => {
  const specs = {
    "[[section]]\nsize = 10x13": /Line 2/,
    '[print]\nprinter = "ingram"\n[cover]': /spine/,
    '[worksheet]\npupils = "Ada"\nleave_out = "Bo"': /nobody called “Bo”/,
  };
  for (const [spec, expected] of Object.entries(specs)) {
    await openSpec(page, spec);
    if (await page.locator(".notes").count()) await page.click(".notes");
    const text = (await page.locator(".problem").allTextContents()).join();
    assert.match(text, expected);
    if (!text.includes("Line 2")) assert.doesNotMatch(text, TECHNICAL);
    assert.doesNotMatch(text, /0\.27|Page size/);
    await page.goBack();
    await settled(page);
  }
});

appTest("boxes take their own examples, words with commas, and colours by name", async (page) => {
  await openSpec(
    page,
    '[[section]]\ncount = 20\ntrail.times = 7\n[[section]]\nkind = "wordsearch"\ncount = 1\n[cover]',
  );
  await unfold(page, 0);
  await type(page, "Times tables", "2, 5, 10");
  await advanced(page, "Section 1");
  await type(page, "Puzzles to leave out", "7, 15-20");
  await advanced(page, "Section 2");
  await select(page, "How to give “Words”", "Type in");
  await type(page, "Words", "otter, ice cream, badger");
  await tab(page, "Cover");
  await type(page, "Background colour", "green");
  assert.match(
    await specOf(page),
    /\[2, 5, 10\][\s\S]*\[7, "15-20"\][\s\S]*\["otter", "ice cream", "badger"\][\s\S]*#008000/,
  );
  await type(page, "Background colour", "0b5d2e");
  assert.match(await specOf(page), /#0b5d2e/);
});

appTest("what follows from a click is changed with it", async (page) => {
  await openSpec(
    page,
    '[[section]]\ncount = 1\n[[section]]\nmix = true\ncount = 3\nsize = 7\n[[insert]]\ntitle = "End"\nplace.after = 3',
  );
  await click(page, "Remove Mazes");
  await unfold(page);
  await click(page, "Hard");
  await onPuzzle(page, 2, /^Another/);
  await onPuzzle(page, 2, /^Leave out/);
  assert.match(await specOf(page), /after = 2/);
  await type(page, "Number of puzzles", "1");
  assert.deepEqual(await errors(page), []);
  assert.match(await status(page), /^1 maze/);
  assert.doesNotMatch(await specOf(page), /mix|size|reroll|skip/);
});

appTest("a click that needs another change gets it, and says so", async (page) => {
  await openSpec(page, '[[section]]\nkind = "sudoku"\ncount = 2\nlevel = "expert"');
  await click(page, "4×4");
  assert.match(await page.textContent(".notice"), /To make that work: “Level” is now/);
  assert.deepEqual(await errors(page), []);
  await click(page, "Undo", page.locator(".notice"));
  assert.doesNotMatch(await specOf(page), /size/);
});

appTest("a choice can be unmade, and its warning goes with it", async (page) => {
  await openSpec(page, "[[section]]\ncount = 1");
  await advanced(page, "Printing");
  await click(page, "Long edge");
  assert.equal(await page.locator(".notes").count(), 1);
  await click(page, "Short edge");
  assert.equal(await page.locator(".notes").count(), 0);
});

appTest(
  "on a phone an error shows at its cause and over the pages",
  async (page) => {
    await openSpec(page, '[print]\nprinter = "kdp"\n[[section]]\ncount = 24\nsize = 6');
    await click(page, "Settings", page.locator(".turns"));
    await type(page, "Number of puzzles", "3");
    assert.match(await field(page, "section.0.count").textContent(), /KDP needs 24 pages/);
    await click(page, "Pages");
    await click(page, /^Set “Number of puzzles” to \d+/, page.locator(".banners"));
    assert.match(await status(page), /on 24 pages/);
  },
  PHONE,
);

appTest("Show me opens whatever hides the box", async (page) => {
  await openSpec(page, '[[section]]\ncount = 1\n[[section]]\ncount = 1\nage = "young"');
  await click(page, "Show me");
  await page.waitForFunction(() => document.activeElement.value === "young");
  assert.ok(await box(page, "Age").isVisible());
});

appTest("a click that would cost a word asks first", async (page) => {
  await paste(page, "Words", "otter\ntrout\nwiz");
  await click(page, "Crossword");
  assert.match(await page.textContent("dialog"), /“wiz” cannot cross/);
  await click(page, "Leave out row 3");
  assert.equal(await button(page, "Crossword").getAttribute("aria-pressed"), "true");
  assert.deepEqual(await errors(page), []);
});
