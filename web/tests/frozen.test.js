// The promise to readers holds in the module too.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { BookBuilder, initSync } from "../generated/module.js";
import { assertSumsHold } from "./sums.js";

const FOLDER = "../tests/frozen";
// Places on the page and the wording of clues may change.
const FREE = ["puzzle", "solution", "clue"];

initSync({ module: readFileSync("generated/module_bg.wasm") });

function filesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => join(file.parentPath, file.name));
}

function reportOf(spec) {
  const builder = new BookBuilder();
  for (const file of filesUnder(dirname(spec))) {
    builder.add_file(relative(dirname(spec), file), readFileSync(file));
  }
  const built = builder.build(readFileSync(spec, "utf8"), 0);
  assert.ok(JSON.parse(built).outline, built);
  const report = builder.report();
  builder.free();
  return report;
}

function assertReportHolds(report, record) {
  const puzzles = (json) =>
    JSON.parse(json, (name, value) => (FREE.includes(name) ? undefined : value)).puzzles;
  const then = puzzles(record);
  const now = puzzles(report).map((puzzle, index) =>
    Object.fromEntries(Object.keys(then[index]).map((name) => [name, puzzle[name]])),
  );
  assert.deepEqual(now, then);
}

const specs = filesUnder(FOLDER).filter((name) => name.endsWith(".toml"));

test("there are frozen specs", () => assert.ok(specs.length >= 50));

for (const spec of specs) {
  test(relative(FOLDER, spec), () => {
    const [whole, sums] = ["json", "sums"].map((ending) => spec.replace(/toml$/, ending));
    if (existsSync(whole)) assertReportHolds(reportOf(spec), readFileSync(whole, "utf8"));
    else assertSumsHold(JSON.parse(reportOf(spec)), readFileSync(sums, "utf8"));
  });
}

test("a checksum notices one changed puzzle", () => {
  const report = JSON.parse(reportOf(`${FOLDER}/many/missing-letters.toml`));
  const record = readFileSync(`${FOLDER}/many/missing-letters.sums`, "utf8");
  report.puzzles[7].items[0].shown += "_";
  assert.throws(() => assertSumsHold(report, record));
});
