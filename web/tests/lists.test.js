// A list is seen before it is used, and what is chosen in its table goes into the spec.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  appTest,
  box,
  click,
  downloaded,
  drop,
  errors,
  field,
  openSpec,
  paste,
  pdfOf,
  select,
  settled,
  specOf,
  start,
  status,
  tab,
  textOf,
  tick,
  type,
} from "./support.js";

const CROSSWORD = 'format = 2\n[worksheet]\n[[section]]\nkind = "crossword"';
const read = (page) => page.locator(".reading [role=status]").textContent();

async function correct(page, name, text) {
  await paste(page, name, text);
  await page.keyboard.press("Enter");
  await settled(page);
}

appTest(
  "twelve words with clues are a short table, whose rows are corrected and left out",
  async (page) => {
    const words = "frog newt toad heron reed otter trout pike snail stone swan water".split(" ");
    await openSpec(page, CROSSWORD);
    await paste(
      page,
      "Words",
      words.map((word, index) => `${word}\tThis is clue ${index}`).join("\n"),
    );
    assert.match(await read(page), /^12 words with clues/);
    assert.ok((await field(page, "section.0.words").boundingBox()).height < 650);
    await tick(page, "Use row 2");
    await correct(page, "Row 3, column 2", "Warty, and slow");
    assert.match(await specOf(page), /skip_rows = 2/);

    await box(page, "Words").press("Control+Home");
    await page.keyboard.type("tern");
    await page.keyboard.insertText("\tA bird of the sea\n");
    await settled(page);
    const text = textOf(await pdfOf(page, "Worksheets"));
    assert.match(text, /Warty, and slow/);
    assert.doesNotMatch(text, /clue 1 /);
    assert.match(text, /clue 0 /);
  },
);

appTest(
  "a list that could mean two things is asked about, and its columns have menus",
  async (page) => {
    await openSpec(page, CROSSWORD);
    await paste(
      page,
      "Words",
      "Spanish,English\nperro,hound\ncerdo,swine\ngato,kitten\nyegua,horse",
    );
    await click(page, /^4 words with clues “perro \(hound\)/);
    assert.deepEqual(await errors(page), []);
    await select(page, "What column 2 holds", "Words");
    assert.match(await specOf(page), /columns = \{ clue = 1, word = 2 \}/);
    assert.match(textOf(await pdfOf(page, "Worksheets")), /perro/);
  },
);

appTest("words that run on are listed one to a row", async (page) => {
  await paste(page, "Words", "frog, newt, tode, heron");
  await correct(page, "Word 3", "toad");
  await click(page, "Leave out newt");
  assert.match(await read(page), /^3 words/);
  assert.match(await box(page, "Words").inputValue(), /toad/);
});

appTest("a class list whose names are unclear is settled with the menus", async (page) => {
  await start(page, "sums");
  await tab(page, "Class");
  await paste(page, "Class list", "Reed,Ada,Maple\nHill,Tess,Birch\nPark,Jo,Rowan");
  assert.match((await errors(page)).join(), /which column holds the students' names/);
  await select(page, "What column 2 holds", "First names");
  await select(page, "What column 1 holds", "Last names");
  assert.match(await read(page), /^3 students “Ada Reed”, “Tess Hill”/);
  assert.match(await specOf(page), /column = \[2, 1\]/);
});

appTest("a workbook is shown, and can be corrected", async (page) => {
  await start(page, "sums");
  await tab(page, "Class");
  await drop(
    page,
    page.locator(".list"),
    "class.xlsx",
    readFileSync("../tests/cases/lists/filtered.xlsx"),
  );
  await correct(page, "Row 2, column 1", "Ada Rowe");
  const text = textOf(await pdfOf(page, "Worksheets"));
  assert.match(text, /Ada Rowe[\s\S]*Cy Dunn/);
  assert.doesNotMatch(text, /Ben Cole/, "his row is hidden");
});

appTest("a student can be added to a workbook's list", async (page) => {
  await start(page, "sums");
  await tab(page, "Class");
  const workbook = readFileSync("../tests/cases/lists/filtered.xlsx");
  await drop(page, page.locator(".list"), "class.xlsx", workbook);
  const before = textOf(await pdfOf(page, "Worksheets"));
  await click(page, "Edit as text");
  assert.equal(textOf(await pdfOf(page, "Worksheets")), before);
  await paste(page, "Class list", "No\tSurname\tForename\n7\tReed\tAda\n8\tDunn\tCy\nTotal: 2");
  await box(page, "A new student's name").pressSequentially("Sam de Wit");
  await click(page, "Add");
  assert.match(await box(page, "Class list").inputValue(), /\n\tde Wit\tSam$/);
  assert.match(textOf(await pdfOf(page, "Worksheets")), /Cy Dunn[\s\S]*Sam de Wit/);
});

appTest("a file from Excel in its own encoding is read, and the user is told", async (page) => {
  await drop(
    page,
    page.locator(".list"),
    "mots.csv",
    Buffer.from("word\r\nécole\r\nfenêtre\r\n", "latin1"),
  );
  await page.locator(".notice", { hasText: "Check its accents" }).waitFor();
  assert.equal(await box(page, "Row 2, column 1").inputValue(), "école");
});

appTest("one list serves several sections, until one gets its own", async (page) => {
  await openSpec(page, 'format = 2\n[[section]]\nkind = "wordsearch"\ncount = 1');
  await click(page, "My own words");
  await paste(page, "Words", "otter\nbadger");
  await click(page, "+ Add a section of puzzles");
  await click(page, /^Use the words of section 1/);
  await paste(page, "Words", "otter\nbadger\nweasel");
  assert.match(await status(page), /^2 word searches/);
  await click(page, "Give this section its own");
  await paste(page, "Words", "otter\nbadger\nferret");
  const text = textOf(await pdfOf(page, "Inside pages"));
  assert.deepEqual([text.match(/weasel/g).length, text.match(/ferret/g).length], [1, 1]);
});

appTest(
  "names from a chat message, or in one line, are put on lines of their own",
  async (page) => {
    await paste(page, "Words", "Guests: Mia, Oliver, Ella\nAlso coming: Ruby, Jack and Noah");
    await click(page, "Put each on a line of its own");
    assert.equal(await box(page, "Words").inputValue(), "Mia\nOliver\nElla\nRuby\nJack\nNoah");
    await click(page, "Make one for each student");
    await paste(page, "Class list", "Amir, Beth, Chloé, Dan and Sam");
    await click(page, "Put each on a line of its own");
    assert.match(await read(page), /^5 students/);
  },
);

appTest("a letter that the grid would lose can be kept", async (page) => {
  await paste(page, "Words", "año\nperro\ngato");
  await click(page, "Keep accents in the grid");
  assert.match(textOf(await downloaded(page, "Download PDF")), /Ñ/);
});

appTest("one list is shared out among a book's puzzles, and no word is lost", async (page) => {
  const words = "otter heron trout badger robin salmon weasel falcon beaver turtle rabbit".split(
    " ",
  );
  await openSpec(
    page,
    'format = 2\n[[section]]\nkind = "wordsearch"\ncount = 2\nwords = ["cat", "dog"]',
  );
  await paste(page, "Words", words.join("\n"));
  await type(page, "Number of puzzles", "2");
  await click(page, "Share them out, 6 to a puzzle");
  assert.equal(await box(page, "Words in each puzzle").inputValue(), "6");
  const text = textOf(await pdfOf(page, "Inside pages"));
  assert.deepEqual(
    words.filter((word) => !text.includes(word)),
    [],
  );
});

appTest(
  "weeks that are typed in mixed ways are shown word by word, and corrected in place",
  async (page) => {
    const typed = "Farm: cow,  hen; pig, ewe, goat\n\nWeek 2\ncrab\neel\nsea lion";
    await openSpec(page, 'format = 2\n[worksheet]\n[[section]]\nkind = "wordsearch"');
    await paste(page, "Words", typed);
    const words = async () => (await page.locator(".entries li").allTextContents()).join("/");
    await page.locator(".entries li").first().waitFor();
    assert.equal(await words(), "cow/hen/pig/ewe/goat/crab/eel/sea lion");
    const line = page.locator(".table input[type=text]").nth(1);
    await line.fill("cow, duck, pig, ewe, goat");
    await line.press("Enter");
    await settled(page);
    assert.equal(await box(page, "Words").inputValue(), typed.replace(" hen;", "duck,"));
  },
);

appTest("correcting a clue of two lines keeps the lines around the list", async (page) => {
  await openSpec(page, CROSSWORD);
  const lines = [
    "Here are the ones that I used last year:",
    "",
    "1. Saga - a long story about heroes, which was told by the",
    "fire",
    "2. Runes - letters, cut in stone",
    "3. Thrall - a slave",
    "",
    "Do add Wergild if there is room.",
  ];
  await paste(page, "Words", lines.join("\n"));
  await correct(page, "Row 3, column 2", "a long story");
  assert.match(await box(page, "Words").inputValue(), /last year[\s\S]*Wergild/);
  assert.match(await read(page), /^3 words with clues/);
  assert.doesNotMatch(textOf(await pdfOf(page, "Worksheets")), /Wergild|last year|fire/i);
});
