// A project opens alike however it was zipped again, or says why not.

import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { appTest, status, upload } from "./support.js";

const SPEC = '[[section]]\nkind = "wordsearch"\ncount = 2\nwords = { file = "lists/café.txt" }\n';
const LIST = "otter\nrabbit\n";
const padding = (count) => Array.from({ length: count }, (_, at) => [`${at}.txt`, ""]);
const plain = { "book.toml": SPEC, "lists/café.txt": LIST };

function open(page, files) {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  const zip = zipSync(Object.fromEntries(entries));
  return page.setInputFiles("input[type=file]", upload("Mine.ZIP", zip));
}

for (const [name, files] of Object.entries({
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
})) {
  appTest(`a project zipped ${name} opens`, async (page) => {
    await open(page, files);
    await page.waitForSelector(".page img");
    assert.match(await status(page), /^2 word searches/);
  });
}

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
