// What the released app saved opens whole, and gives the same puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { BookBuilder, initSync } from "../generated/module.js";
import { assertSumsHold } from "./sums.js";
import { appTest, filesOf, openBook, openFile, reload, shelf } from "./support.js";

const PROJECT = readFileSync("../tests/frozen/web/project.zip");
const SUMS = readFileSync("../tests/frozen/web/project.sums", "utf8");

initSync({ module: readFileSync("generated/module_bg.wasm") });

/** Saves the open book, and checks its files and its puzzles against the released ones. */
async function assertOpenedWhole(page) {
  await page.waitForSelector(".page img");
  const saved = await filesOf(page);
  assert.deepEqual(saved, unzipSync(PROJECT));

  const builder = new BookBuilder();
  for (const [name, bytes] of Object.entries(saved)) builder.add_file(name, bytes);
  builder.build(Buffer.from(saved["book.toml"]).toString(), 0);
  assertSumsHold(JSON.parse(builder.report()), SUMS);
  builder.free();
}

/** Runs in the page, and writes the one record that the release kept in the browser. */
function storeAsReleased({ spec, files }) {
  for (const name in files) files[name] = new Uint8Array(files[name]);
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("puzzlebook");
    request.onupgradeneeded = () => request.result.createObjectStore("work");
    request.onerror = reject;
    request.onsuccess = () => {
      const transaction = request.result.transaction("work", "readwrite");
      transaction.objectStore("work").put({ spec, files }, "project");
      transaction.oncomplete = () => resolve();
    };
  });
}

appTest("a project that the release saved opens", async (page) => {
  await openFile(page, "project.zip", PROJECT);
  await assertOpenedWhole(page);
});

appTest("what the release stored in the browser becomes the first book, once", async (page) => {
  const { "book.toml": spec, ...files } = unzipSync(PROJECT);
  for (const name in files) files[name] = [...files[name]];
  await page.evaluate(storeAsReleased, { spec: Buffer.from(spec).toString(), files });
  await reload(page);
  await reload(page);
  const [name, ...others] = await shelf(page);
  assert.deepEqual(others, []);
  await openBook(page, name);
  await assertOpenedWhole(page);
});
