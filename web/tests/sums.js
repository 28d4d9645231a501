// The checksums of `tests/frozen`, worked out as `tests/suite/frozen.rs` does.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";

function flattened(value, names) {
  if (Array.isArray(value)) return `[${value.map((item) => flattened(item, names))}]`;
  if (value === null || typeof value !== "object") return String(value);
  const present = names.filter((name) => name in value);
  return `{${present.map((name) => `${name}:${flattened(value[name], names)}`)}}`;
}

export function sumsOf(report, names) {
  const lines = [names.join(" ")];
  const sections = new Set(report.puzzles.map((puzzle) => puzzle.section));
  for (const section of [...sections].sort((one, other) => one - other)) {
    const puzzles = report.puzzles.filter((puzzle) => puzzle.section === section);
    const sum = crc32(flattened(puzzles, names)).toString(16).padStart(8, "0");
    lines.push(`section ${section}: ${puzzles.length} puzzles, ${sum}`);
  }
  return `${lines.join("\n")}\n`;
}

export function assertSumsHold(report, record) {
  assert.equal(sumsOf(report, record.split("\n")[0].split(" ")), record);
}
