// What the released app saved opens whole, and gives the same puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { BookBuilder, initSync } from "../generated/module.js";
import { assertSumsHold } from "./sums.js";
import { appTest, filesOf, home, openBook, openFile, reload, shelf } from "./support.js";

const PROJECT = readFileSync("../tests/frozen/web/project.zip");
const SUMS = readFileSync("../tests/frozen/web/project.sums", "utf8");

initSync({ module: readFileSync("generated/module_bg.wasm") });

/** Saves the open book, and checks its files and its puzzles against the released ones. */
async function assertOpenedWhole(page) {
  await page.waitForSelector(".page img");
  const saved = await filesOf(page);
  assert.deepEqual(saved, unzipSync(PROJECT));
  assertPuzzlesHold(saved, SUMS);
}

function assertPuzzlesHold(files, sums) {
  const builder = new BookBuilder();
  for (const [name, bytes] of Object.entries(files)) builder.add_file(name, bytes);
  builder.build(Buffer.from(files["book.toml"]).toString(), 0);
  assertSumsHold(JSON.parse(builder.report()), sums);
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

/** Runs in the page, and writes the records of browser storage 2. Its files are kept here as text. */
function storeRecords(records) {
  return new Promise((resolve) => {
    indexedDB.open("puzzlebook").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("work", "readwrite");
      for (const [key, value] of Object.entries(records)) {
        const stored = key.startsWith("file:") ? new TextEncoder().encode(value) : value;
        transaction.objectStore("work").put(stored, key);
      }
      transaction.oncomplete = () => resolve();
    };
  });
}

appTest("the books of browser storage 2 open with their files and their puzzles", async (page) => {
  const { records, sums } = JSON.parse(readFileSync("../tests/frozen/web/storage-2.json", "utf8"));
  await page.evaluate(storeRecords, records);
  await reload(page);
  assert.deepEqual((await shelf(page)).toSorted(), Object.keys(sums).toSorted());
  for (const { title, project } of Object.values(records).filter((record) => record.project)) {
    await page
      .getByRole("link")
      .filter({ has: page.getByText(title, { exact: true }) })
      .click();
    await page.waitForSelector(".page img");
    const saved = await filesOf(page);
    const texts = Object.entries(saved).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString(),
    ]);
    const stored = Object.entries(project.files).map(([name, id]) => [name, records[`file:${id}`]]);
    assert.deepEqual(Object.fromEntries(texts), {
      ...Object.fromEntries(stored),
      "book.toml": project.spec,
    });
    assertPuzzlesHold(saved, sums[title]);
    await home(page);
  }
});
