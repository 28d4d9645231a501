// A project opens alike however it was zipped again, or says why not.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import {
  advanced,
  appTest,
  backupOf,
  click,
  field,
  home,
  openFile,
  status,
  upload,
} from "./support.js";

const SPEC = '[[section]]\nkind = "wordsearch"\ncount = 2\nwords = { file = "lists/café.txt" }\n';
const LIST = "otter\nrabbit\n";
const padding = (count) => Array.from({ length: count }, (_, at) => [`${at}.txt`, ""]);
const plain = { "book.toml": SPEC, "lists/café.txt": LIST };

function open(page, files) {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  const zip = zipSync(Object.fromEntries(entries));
  return openFile(page, "Mine.ZIP", zip);
}

const ZIPPED = {
  "by macOS": {
    "Mine/book.toml": SPEC,
    "Mine/lists/cafe\u0301.txt": LIST,
    "Mine/.DS_Store": "",
    "__MACOSX/Mine/._book.toml": "",
  },
  "by Windows": {
    "Mine\\Book.TOML": `\ufeff${SPEC.replaceAll("\n", "\r\n")}`,
    "Mine\\lists\\café.txt": LIST,
  },
  "with the spec renamed": { "otters.toml": SPEC, "lists/café.txt": LIST },
  "with the most files": { ...plain, ...Object.fromEntries(padding(1998)) },
};

async function statusAfter(page, opening) {
  await opening;
  await page.waitForSelector(".page img");
  const text = await status(page);
  await home(page);
  return text;
}

appTest("a project opens however it was zipped", async (page) => {
  for (const [how, files] of Object.entries(ZIPPED)) {
    assert.match(await statusAfter(page, open(page, files)), /^2 word searches/, how);
  }
  const names = readdirSync("../tests/cases/files").filter((file) => file.endsWith(".zip"));
  assert.ok(names.length > 0);
  for (const name of names) {
    const zip = readFileSync(`../tests/cases/files/${name}`);
    assert.match(await statusAfter(page, openFile(page, name, zip)), /^2 mazes/, name);
  }
});

appTest("a project that cannot be opened says why", async (page) => {
  for (const [cause, files] of Object.entries({
    "both a.toml and b.toml": { "a.toml": SPEC, "b.toml": SPEC },
    "not in UTF-8": { "book.toml": Buffer.from(`\ufeff${SPEC}`, "utf16le") },
    "no book.toml": { "book.pdf": "" },
    "2000 files": { ...plain, ...Object.fromEntries(padding(1999)) },
  })) {
    await open(page, files);
    await page.waitForSelector(`text=${cause}`);
  }
  assert.equal(await page.locator(".page img").count(), 0);
});

appTest("a volume keeps the earlier ones that it avoids, as projects or as specs", async (page) => {
  const first = `[book]\nseed = 1\n${SPEC}`;
  const saved = zipSync({ "book.toml": Buffer.from(first), "lists/café.txt": Buffer.from(LIST) });
  const second = '[book]\nseed = 2\n[[section]]\nkind = "sudoku"\ncount = 2\n';
  await open(page, { "book.toml": second.replace("seed = 2", "seed = 3") });
  await page.waitForSelector(".page img");
  await advanced(page, "Book");
  const box = field(page, "book.avoid");
  await box.locator("input[type=file]").setInputFiles(upload("one.zip", saved));
  await click(page, "Add another");
  await box.locator("input[type=file]").last().setInputFiles(upload("book.toml", second));
  await box.getByText("book-2.toml").waitFor();
  assert.match(await status(page), /^2 sudoku/);

  const zip = await backupOf(page);
  const text = (name) => Buffer.from(unzipSync(zip)[name]).toString();
  const names = ["one/book.toml", "one/lists/café.txt", "book-2.toml"];
  assert.deepEqual(names.map(text), [first, LIST, second]);
  await home(page);
  await openFile(page, "three.zip", zip);
  await page.waitForSelector(".page img");
  assert.match(await status(page), /^2 sudoku/);
});
