/** Times the reference book in the app, beside the command in the same run. Both must be built. */

import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { APP, launch, settled } from "./browser";

const COMMAND = process.env.PUZZLEBOOK ?? "../target/release/puzzlebook";
const SPEC = "../benches/reference.toml";

async function median(times: number, measure: () => number | Promise<number>): Promise<number> {
  const all: number[] = [];
  while (all.length < times) all.push(await measure());
  return all.sort((a, b) => a - b)[times >> 1] ?? 0;
}

function runCommand(): number {
  const began = performance.now();
  execFileSync(COMMAND, ["build", SPEC, "--quiet", "-o", join(tmpdir(), "reference.pdf")]);
  return performance.now() - began;
}

/** Runs in the page. It notes when the first page's picture loads, and when the mouse was last clicked. */
const WATCH = `
  addEventListener("click", () => { window.clicked = performance.now(); window.shown = 0; }, true);
  document.addEventListener("load", (event) => {
    if (event.target.alt === "Page 1") window.shown ||= performance.now();
  }, true);`;

async function waited(page: Page, since: string): Promise<number> {
  await page.waitForFunction(() => Reflect.get(window, "shown") > 0, null, { polling: 100 });
  await settled(page);
  return page.evaluate(`window.shown - ${since}`);
}

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.addInitScript(WATCH);
await page.goto(APP);
await page.setInputFiles("input[type=file]", SPEC);
await settled(page);

const command = await median(15, runCommand);
const first = await median(5, () => page.reload().then(() => waited(page, "0")));
const change = await median(15, () =>
  page.click("text=Make all the puzzles anew").then(() => waited(page, "window.clicked")),
);
await browser.close();

console.log("| the reference book | time | against the command |\n|---|---|---|");
const rows = {
  "the command": command,
  "from opening the app to its first page": first,
  "from a change to the new page": change,
};
for (const [name, time] of Object.entries(rows)) {
  console.log(`| ${name} | ${(time / 1000).toFixed(3)} s | ${(time / command).toFixed(1)} |`);
}
