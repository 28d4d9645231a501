/** Times the app beside the command in the same run. Both must be built. */

import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { APP, launch, settled } from "./browser";

const COMMAND = process.env.PUZZLEBOOK ?? "../target/release/puzzlebook";
const RUNS = 15;
const RELOADS = 5;

async function median(
  times: number,
  measure: (run: number) => number | Promise<number>,
): Promise<number> {
  const all: number[] = [];
  while (all.length < times) all.push(await measure(all.length));
  return all.sort((a, b) => a - b)[times >> 1] ?? 0;
}

function runCommand(spec: string): number {
  const began = performance.now();
  execFileSync(COMMAND, ["build", spec, "--quiet", "-o", join(tmpdir(), "bench.pdf")]);
  return performance.now() - began;
}

/** Runs in the page. It notes when the user last did something, and when the first page's picture then loaded. */
const WATCH = `
  for (const name of ["click", "input"]) {
    addEventListener(name, () => { window.acted = performance.now(); window.shown = 0; }, true);
  }
  document.addEventListener("load", (event) => {
    if (event.target.alt === "Page 1") window.shown ||= performance.now();
  }, true);`;

async function waited(page: Page, since: string): Promise<number> {
  await page.waitForFunction(() => Reflect.get(window, "shown") > 0, null, { polling: 100 });
  await settled(page);
  return page.evaluate(`window.shown - ${since}`);
}

async function opened(browser: Browser, spec: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(WATCH);
  await page.goto(APP);
  await page.getByLabel("Open a backup").setInputFiles(spec);
  await waited(page, "0");
  return page;
}

function timeOf(page: Page, act: (run: number) => Promise<unknown>): Promise<number> {
  return median(RUNS, (run) => act(run).then(() => waited(page, "window.acted")));
}

function report(name: string, command: number, rows: Record<string, number>): void {
  console.log(`| ${name} | time | against the command |\n|---|---|---|`);
  for (const [row, time] of Object.entries({ "the command": command, ...rows })) {
    console.log(`| ${row} | ${(time / 1000).toFixed(3)} s | ${(time / command).toFixed(2)} |`);
  }
  console.log();
}

const browser = await launch();
for (const [name, spec] of [
  ["the reference book", "../benches/reference.toml"],
  ["500 sudoku", "../benches/sudoku.toml"],
] as const) {
  const command = await median(RUNS, () => runCommand(spec));
  const page = await opened(browser, spec);
  const press = (label: string): Promise<void> =>
    page.getByRole("button", { name: label, exact: true }).click();
  const first = await median(RELOADS, () => page.reload().then(() => waited(page, "0")));
  const anew = await timeOf(page, () => press("Make new puzzles"));
  await press("Book");
  const title = await timeOf(page, (run) =>
    page.getByRole("textbox", { name: "Title", exact: true }).fill(`Title ${run}`),
  );
  await press("Look");
  const colour = await timeOf(page, () => page.getByLabel("Print in colour").click());
  report(name, command, {
    "from opening the app to the first page": first,
    "new puzzles": anew,
    "a new title": title,
    "colour on or off": colour,
  });
  await page.close();
}
await browser.close();
