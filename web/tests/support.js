// Drives the finished file as a user would: by roles and labels, and key by key.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import { APP, launch, settled } from "../scripts/browser.ts";

export { lastingStorage } from "./storage.js";
export { APP, settled };
export const WIDE = { width: 1440, height: 900 };
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

export const browser = await launch();
after(() => browser.close());

/** Each test also fails if a page makes a request or throws. `script` runs before the app. */
export function appTest(name, body, { script = "", ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: WIDE, locale: "en-US", ...options });
    const trouble = [];
    const isOwn = (url) =>
      /^(blob|data):/.test(url) || url.startsWith(APP) || url === "about:blank";
    context.on("request", (request) => isOwn(request.url()) || trouble.push(request.url()));
    context.on("weberror", (error) => trouble.push(error.error().stack));
    context.on("dialog", (dialog) => dialog.accept());
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    // The browser's own dialog cannot be driven.
    await context.addInitScript("window.print = () => { window.wasPrinted = true; }");
    if (script) await context.addInitScript(script);
    try {
      await body(await newTab(context));
      assert.deepEqual(trouble, []);
    } finally {
      await context.close();
    }
  });
}

export async function newTab(context, url = APP) {
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true }).first();
export const box = (scope, name) => scope.getByRole("textbox", { name, exact: true }).first();
export const field = (page, path) => page.locator(`[data-path="${path}"]`).first();

export async function click(page, name, scope = page) {
  await button(scope, name).click();
  await settled(page);
}

export async function tick(page, name) {
  await page.getByRole("checkbox", { name, exact: true }).click();
  await settled(page);
}

export async function select(page, name, label) {
  await page.getByRole("combobox", { name, exact: true }).first().selectOption({ label });
  await settled(page);
}

/** Types over what a box holds. */
export async function type(page, name, text) {
  await (typeof name === "string" ? box(page, name) : name).press("Control+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
  await settled(page);
}

export async function paste(page, name, text) {
  await box(page, name).press("Control+a");
  await page.keyboard.insertText(text);
  await settled(page);
}

export async function start(page, starter) {
  await page.click(`[data-starter="${starter}"]`);
  await page.waitForSelector(".page img");
  await settled(page);
}

export const upload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function openFile(page, name, content) {
  await page.getByLabel("Open a backup").setInputFiles(upload(name, content));
}

export async function openSpec(page, spec) {
  await openFile(page, "a.toml", spec);
  await page.waitForSelector(".editor");
  await settled(page);
}

export async function drop(page, target, name, content) {
  const transfer = ([fileName, bytes]) => {
    const data = new DataTransfer();
    const type = fileName.endsWith(".svg") ? "image/svg+xml" : "";
    data.items.add(new File([new Uint8Array(bytes)], fileName, { type }));
    return data;
  };
  const dataTransfer = await page.evaluateHandle(transfer, [name, [...Buffer.from(content)]]);
  await target.dispatchEvent("drop", { dataTransfer });
  await page.locator(".notice, .problem, .editor, .quick").first().waitFor();
  await page.waitForTimeout(200);
  await settled(page);
}

export const tab = (page, name) => click(page, name, page.locator(".tabs"));
export const home = (page) => click(page, "‹ Home");
export const shelf = (page) => page.locator(".book strong").allTextContents();
export const status = (page) => settled(page).then(() => page.textContent(".status"));
export const errors = (page) => page.locator(".problem.error").allTextContents();

export async function openBook(page, name) {
  await page.getByRole("link", { name }).first().click();
  await page.waitForSelector(".editor");
  await settled(page);
}

export async function unfold(page, index = 0) {
  const fold = page.locator(".settings .fold").nth(index);
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
  await settled(page);
}

export async function advanced(page, title) {
  await tab(page, "Advanced");
  const fold = page.locator(".settings .fold", { hasText: title }).first();
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
  await settled(page);
}

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Object.assign(readFileSync(await file.path()), { fileName: file.suggestedFilename() });
}

export async function fromDialog(page, name) {
  await click(page, "Print or download");
  const file = await downloaded(page, name);
  await click(page, "Close");
  return file;
}

export const pdfOf = (page, label) => fromDialog(page, `Download PDF: ${label}`);
export const backupOf = (page) => fromDialog(page, /^Download a backup/);
export const filesOf = async (page) => unzipSync(await backupOf(page));
export const specOf = async (page) => Buffer.from((await filesOf(page))["book.toml"]).toString();
export const textOf = (pdf) =>
  execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });
export const infoOf = (pdf) =>
  execFileSync("pdfinfo", ["-isodates", "-"], { input: pdf, encoding: "utf8" });

export async function onPuzzle(page, index, name) {
  const spot = page.locator(".spot").nth(index);
  await spot.hover();
  await click(page, name, spot);
}
