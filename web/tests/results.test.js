// What is printed is what was asked for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { puzzlesOf } from "./library.js";
import {
  advanced,
  appTest,
  box,
  button,
  click,
  downloaded,
  drop,
  errors,
  field,
  filesOf,
  fromDialog,
  home,
  infoOf,
  onPuzzle,
  openSpec,
  paste,
  pdfOf,
  select,
  settled,
  shelf,
  specOf,
  start,
  status,
  tab,
  textOf,
  type,
  unfold,
} from "./support.js";

const COMMAND = "../target/debug/puzzlebook";
const SMALL_KDP = '[print]\nprinter = "kdp"\n[[section]]\ncount = 24\nsize = 6\n[cover]';
const puzzles = async (page) => puzzlesOf(await filesOf(page));
const fingerprints = (all) => all.map((puzzle) => puzzle.fingerprint);

/** Processors compress a little differently, and the file's ID follows from its bytes. */
function unpacked(pdf) {
  const file = join(mkdtempSync(join(tmpdir(), "pdf-")), "a.pdf");
  writeFileSync(file, pdf);
  return execFileSync("qpdf", ["--qdf", file, "-"], {
    encoding: "latin1",
    maxBuffer: 2 ** 28,
  }).replace(/\/ID .*/, "");
}

/** Returns what the command makes of a backup, dated as `pdf` is. */
function built(files, pdf) {
  const folder = mkdtempSync(join(tmpdir(), "project-"));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  const [, date] = /CreationDate: +(\S+)/.exec(infoOf(pdf));
  const env = { SOURCE_DATE_EPOCH: String(Date.parse(date) / 1000) };
  execFileSync(COMMAND, ["build", join(folder, "book.toml"), "--quiet"], { env });
  return readFileSync(join(folder, "book.pdf"));
}

appTest("a book is changed, downloaded, and built alike by the command", async (page) => {
  await openSpec(page, `[book]\nseed = 1\n${SMALL_KDP}`);
  await click(page, "+ Add a section of puzzles");
  await click(page, "Sudoku");
  await click(page, "Move Sudoku up");
  await tab(page, "Book");
  await paste(page, "Title", "<img src=x onerror=alert(1)> Fun");
  const pdf = await pdfOf(page, "Inside pages");
  assert.match(textOf(pdf), /onerror[\s\S]*Sudoku \d+[\s\S]*Maze \d+/);
  assert.ok(unpacked(built(await filesOf(page), pdf)) === unpacked(pdf));
  const listing = unzipSync(await fromDialog(page, "Download pictures"));
  assert.deepEqual([...listing["listing-front.jpg"].slice(0, 2)], [0xff, 0xd8]);
});

appTest("2,000 and 10,000 are those numbers, and 007 is a name", async (page) => {
  await openSpec(
    page,
    '[[section]]\ncount = 1\ntrail.sums = "+"\n[[section]]\ncount = 1\nshape.text = "A"',
  );
  await unfold(page, 0);
  await type(page, "Largest number", "10,000");
  await unfold(page, 1);
  await type(page, "Shape", "007");
  await advanced(page, "Book");
  await type(page, "Volume number", "2,000");
  assert.match(await specOf(page), /up_to = 10000[\s\S]*text = "007"[\s\S]*volume = 2000/);
});

appTest(
  "IngramSpark's spine must be confirmed, and does not follow the book to KDP",
  async (page) => {
    await openSpec(page, SMALL_KDP);
    const widthOfCover = async () =>
      /Page size: +(\S+)/.exec(infoOf(await pdfOf(page, "Cover")))[1];
    const atKdp = await widthOfCover();
    await tab(page, "Paper");
    await click(page, "IngramSpark");
    assert.deepEqual(await errors(page), []);
    await click(page, "Print or download");
    assert.ok(await button(page, "Download PDF: Cover").isDisabled());
    assert.doesNotMatch(await page.textContent(".figures"), /Spine|files were checked/);
    await type(page, "Width of the spine", "1/2");
    await click(page, "This is the width from the calculator");
    assert.match(await page.textContent(".figures"), /Spine0.5 in/);
    await click(page, "Close");
    await click(page, "Amazon KDP");
    assert.equal(await widthOfCover(), atKdp);
    await click(page, "IngramSpark");
    assert.match(await specOf(page), /spine = "0.5in"/);
  },
);

appTest(
  "Another changes one student's puzzle and code, and new words change every code",
  async (page) => {
    await start(page, "vocabulary");
    const before = await puzzles(page);
    await onPuzzle(page, 0, /^Another/);
    const after = await puzzles(page);
    const changed = (one, other, name) =>
      one.flatMap((puzzle, index) => (puzzle[name] === other[index][name] ? [] : index));
    assert.deepEqual(changed(before, after, "fingerprint"), [0]);
    assert.deepEqual(changed(before, after, "code"), [0, 1]);
    await unfold(page, 0);
    await paste(
      page,
      "Words",
      "otter: A swimmer\ntrout: A fish\nheron: A bird\nreed: A plant\nwater: It is wet\nstone: It sinks",
    );
    assert.equal(changed(after, await puzzles(page), "code").length, after.length);
  },
);

appTest("a double click acts once, and a line says what happened", async (page) => {
  await openSpec(
    page,
    "[[section]]\ncount = 5\nsize = 6\n[[section]]\ncount = 2\nsize = 7\n[[section]]\ncount = 1\nsize = 8",
  );
  await page.locator(".spot").first().hover();
  // The pause lets the first click finish, as a slow double click does.
  const twice = async (name) => {
    await button(page, name).dblclick({ delay: 120 });
    await settled(page);
  };
  await twice("Leave out puzzle 1");
  assert.match(await page.textContent(".notice"), /Puzzle 1 was left out/);
  assert.match(await status(page), /^7 mazes/);
  await twice("Remove Mazes");
  assert.match(await page.textContent(".notice"), /“Mazes” was removed/);
  assert.match(await status(page), /^3 mazes/);
  const files = [];
  page.on("download", (file) => files.push(file));
  await click(page, "Print or download");
  await twice("Download PDF: Inside pages");
  await page.getByText("mazes.pdf is in your downloads").waitFor();
  await page.waitForTimeout(500);
  assert.equal(files.length, 1);
});

appTest("another trim keeps the mazes, or the user is asked", async (page) => {
  await start(page, "first");
  const before = fingerprints(await puzzles(page));
  await tab(page, "Paper");
  await select(page, "Page size", "6 × 9 in");
  assert.match(infoOf(await pdfOf(page, "Inside pages")), /432 x 648/);
  assert.deepEqual(fingerprints(await puzzles(page)), before);

  await home(page);
  await openSpec(
    page,
    '[page]\nsize = "a0"\n[[section]]\ncount = 3\nlevel = "hard"\ntrail.count_by = 125',
  );
  const large = fingerprints(await puzzles(page));
  await tab(page, "Paper");
  await select(page, "Page size", "A5");
  await click(page, "Keep my puzzles");
  assert.deepEqual(fingerprints(await puzzles(page)), large);
  await select(page, "Page size", "A5");
  await click(page, "Go ahead");
  assert.match(infoOf(await pdfOf(page, "Inside pages")), /419.528 x 595.276/);
});

appTest("counts on the cover follow the puzzles, and sample text is pointed out", async (page) => {
  await start(page, "large-sudoku");
  await paste(page, "Go to a page", "6");
  await onPuzzle(page, 0, /^Leave out/);
  await click(page, "Print or download");
  const samples = page.locator(".samples");
  assert.equal(await box(samples, "Author").inputValue(), "Example Press");
  await type(page, box(samples, "Author"), "Otter Books");
  const cover = textOf(await downloaded(page, "Download PDF: Cover"));
  assert.match(cover, /47 gentle puzzles[\s\S]*47 sudoku[\s\S]*Otter Books/);
  assert.doesNotMatch(cover, /48|Forty|Example/);
});

appTest(
  "a template's wording follows its kind, its table and its language, unless it was typed",
  async (page) => {
    const sheet = async () => textOf(await pdfOf(page, "Worksheets"));
    await start(page, "worksheet");
    for (const kind of ["Sudoku", "Maze"]) await click(page, kind);
    assert.match(await sheet(), /^Maze challenge/);
    await click(page, "Crossword");
    assert.match(await sheet(), /^Crossword[\s\S]*one letter in each square/);
    await tab(page, "Sheet");
    await select(page, "Language", "Spanish");
    assert.match(await sheet(), /^Crucigrama[\s\S]*Nombre/);
    await type(page, "Title", "My maze");
    await tab(page, "Puzzles");
    await click(page, "Sudoku");
    assert.match(await sheet(), /^My maze/);

    await home(page);
    await openSpec(
      page,
      '[worksheet]\nheading = "The seven times table"\n[[section]]\ntrail.times = [7]',
    );
    await type(page, "Times tables", "6");
    assert.doesNotMatch(await sheet(), /seven/);
  },
);

appTest("a word file that is dropped on one puzzle serves both", async (page) => {
  await start(page, "vocabulary");
  await unfold(page, 0);
  const words =
    "word,clue\notter,A swimmer\ntrout,A fish\nheron,A bird\nreed,A plant\nwater,It is wet\nstone,It sinks";
  await drop(page, field(page, "section.0.words").locator(".list"), "river.csv", words);
  const text = textOf(await pdfOf(page, "Worksheets"));
  assert.match(text, /heron[\s\S]*A swimmer/);
  assert.doesNotMatch(text, /tractor/i);
});

appTest("a kind in capitals gets its own panel", async (page) => {
  await openSpec(page, '[[Section]]\nKind = "Sudoku"\ncount = 1');
  assert.equal(await button(page, "Sudoku").getAttribute("aria-pressed"), "true");
  assert.ok(await page.getByText("Type of sudoku").isVisible());
});

appTest(
  "the next volume is one action, repeats nothing, and downloads under its own name",
  async (page) => {
    // There are so few of these mazes that two volumes would share some by chance.
    await openSpec(
      page,
      '[book]\ntitle = "Tiny"\nseed = 1\n[[section]]\ncount = 12\nsize = "3x3"\ndifficulty = "any"',
    );
    const all = [];
    const names = [];
    for (const next of ["Next volume: Tiny", "Next volume: Tiny, volume 2", null]) {
      all.push(...fingerprints(await puzzles(page)));
      names.push((await pdfOf(page, "Inside pages")).fileName);
      await home(page);
      if (next) await click(page, next);
    }
    assert.equal(new Set(all).size, 36);
    assert.deepEqual(names, ["tiny.pdf", "tiny-volume-2.pdf", "tiny-volume-3.pdf"]);
    assert.equal((await shelf(page)).length, 3);
  },
);

appTest("another times table changes the whole sheet, and keeps its title", async (page) => {
  await start(page, "times-tables");
  await unfold(page, 0);
  await type(page, "Count in steps of", "12");
  assert.match(
    await specOf(page),
    /"Times tables"[\s\S]*count_by = 12, end = 144[\s\S]*times = 12/,
  );
});

appTest("the next volume goes on to the lists that are left", async (page) => {
  await openSpec(page, 'format = 2\n[[section]]\nkind = "wordsearch"\ncount = 2');
  await click(page, "My own words");
  const names = ["Farm", "Sea", "Wood", "Town"];
  await paste(
    page,
    "Words",
    `List,Word\n${names.map((name) => `${name},${name}house\n${name},${name}side`).join("\n")}`,
  );
  for (const expected of [/Wood[\s\S]*Town/, /words are still the same/]) {
    await click(page, "Print or download");
    await click(page, "Make the next volume");
    await page.getByText(/^This is volume/).waitFor();
    const text = (await page.textContent(".notice")) + textOf(await pdfOf(page, "Inside pages"));
    assert.match(text, expected);
    assert.doesNotMatch(text, /Farm|Sea/);
  }
});

appTest("a printer's demands are explained, and a missing cover is pointed out", async (page) => {
  await openSpec(page, '[[section]]\nkind = "sudoku"\ntitle = "Grids"\ncount = 4');
  await tab(page, "Paper");
  await click(page, "Lulu");
  assert.match(await page.getByRole("dialog").textContent(), /32.*Number of puzzles.*“Grids”/);
  await click(page, "Go ahead");
  await click(page, "Print or download");
  await click(page, "Make a cover");
  assert.match(infoOf(await downloaded(page, "Download PDF: Cover")), /Pages: +1\b/);
});
