// The main paths, in Firefox as its users have it. Playwright drives only a build of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { APP, BUSY } from "../scripts/browser.ts";
import { lastingStorage } from "./storage.js";

const DOWNLOADS = mkdtempSync(join(tmpdir(), "downloads-"));
const PREFERENCES = {
  "browser.download.dir": DOWNLOADS,
  "browser.download.folderList": 2,
  // Otherwise each PDF opens in a tab, which hides the app's.
  "pdfjs.disabled": true,
  // A reload in the middle of a save asks first, and puppeteer then loses track of it.
  "dom.disable_beforeunload": true,
};
const WAIT_MS = 200;

async function settled(page) {
  do await pause(WAIT_MS);
  while (await page.$(BUSY));
}

async function find(page, role, name) {
  await settled(page);
  return page.waitForSelector(`::-p-aria([name="${name}"][role="${role}"])`);
}

const click = async (page, name) => (await find(page, "button", name)).click();
const type = async (page, name, text) => (await find(page, "textbox", name)).type(text);
const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.value ?? one.textContent));

async function downloadedText(page, button, name) {
  await click(page, button);
  await page.waitForSelector(`::-p-text(${name} is in your downloads)`);
  const file = join(DOWNLOADS, name);
  do await pause(WAIT_MS);
  while (!existsSync(file) || existsSync(`${file}.part`));
  return execFileSync("pdftotext", [file, "-"], { encoding: "utf8" });
}

async function newTab(firefox) {
  const page = await firefox.newPage();
  await page.goto(APP);
  await settled(page);
  return page;
}

test("in Firefox, a puzzle grows into a class set, a book is made, and both are kept", {
  timeout: 300_000,
}, async (context) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: PREFERENCES,
  });
  context.after(() => firefox.close());
  const page = await newTab(firefox);
  await type(page, "Title", "Pond life");
  await type(page, "Words", "frog\nnewt\nheron");
  assert.match(
    await downloadedText(page, "Download PDF", "pond-life.pdf"),
    /^Pond life[\s\S]*heron[\s\S]*Answer key/,
  );

  await click(page, "Make one for each student");
  await type(page, "Class list", "Ada Reed\nJo Park");
  await settled(page);
  await page.reload();
  await click(page, "Print or download");
  assert.match(
    await downloadedText(page, "Download PDF: Answer key", "pond-life-answers.pdf"),
    /Jo Park/,
  );
  assert.doesNotMatch(await page.evaluate(lastingStorage), /Reed/);
  await click(page, "Close");

  await click(page, "‹ Home");
  await (await page.waitForSelector("::-p-text(Make a whole book)")).click();
  for (const name of ["Sudoku", "Make the book", "Print or download"]) await click(page, name);
  assert.match(await downloadedText(page, "Download PDF: Cover", "sudoku-cover.pdf"), /Sudoku/);

  const other = await newTab(firefox);
  assert.deepEqual(await textsOf(other, ".book strong"), ["Sudoku", "Pond life"]);
  await other.click(".book a");
  await other.waitForSelector(".page img");
  assert.match((await textsOf(other, ".status")).join(), /on 100 pages/);
});
