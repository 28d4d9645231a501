// The promise to readers holds in the module too.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { initSync, BookBuilder } from "../generated/module.js";

const FOLDER = "../tests/frozen";
// Places on the page and the wording of clues may change.
const FREE = ["puzzle", "solution", "clue"];

initSync({ module: readFileSync("generated/module_bg.wasm") });
const specs = readdirSync(FOLDER, { recursive: true })
  .filter((name) => name.endsWith(".toml"))
  .map((name) => join(FOLDER, name));

test("there are frozen specs", () => assert.ok(specs.length > 10));

for (const spec of specs) {
  test(basename(spec), () => {
    const builder = new BookBuilder();
    for (const file of readdirSync(dirname(spec), { withFileTypes: true }).filter((one) =>
      one.isFile(),
    )) {
      builder.add_file(file.name, readFileSync(join(dirname(spec), file.name)));
    }
    assert.ok(JSON.parse(builder.build(readFileSync(spec, "utf8"), 0)).outline);
    const puzzles = (json) =>
      JSON.parse(json, (name, value) => (FREE.includes(name) ? undefined : value)).puzzles;
    const then = puzzles(readFileSync(spec.replace(/toml$/, "json"), "utf8"));
    const now = puzzles(builder.report()).map((puzzle, at) =>
      Object.fromEntries(Object.keys(then[at]).map((name) => [name, puzzle[name]])),
    );
    assert.deepEqual(now, then);
    builder.free();
  });
}
