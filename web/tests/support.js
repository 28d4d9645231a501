import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { APP, launch, settled } from "../scripts/browser.ts";

export const NOW = 1_800_000_000;
const browser = await launch();
after(() => browser.close());

/** Each test also fails if the page makes a request or throws. */
export function appTest(name, body, viewport = { width: 1440, height: 900 }) {
  test(name, async () => {
    const context = await browser.newContext({ viewport });
    const page = await context.newPage();
    const trouble = [];
    context.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) || request.url() === APP || trouble.push(request.url()),
    );
    page.on("pageerror", (error) => trouble.push(String(error)));
    page.on("dialog", (dialog) => dialog.accept());
    page.setDefaultTimeout(20_000);
    await page.goto(APP);
    await body(page);
    assert.deepEqual(trouble, []);
    await context.close();
  });
}

export async function start(page, starter) {
  await page.click(`[data-starter="${starter}"]`);
  await page.waitForSelector(".page img");
  await settled(page);
}

export const tab = (page, name) => page.click(`.tabs >> text=${name}`);
export const field = (page, key) => page.locator(`[data-key="${key}"]`);

export async function downloaded(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await file.path());
}

export async function pdfOf(page, file) {
  await settled(page);
  await page.getByRole("button", { name: /^Download/ }).click();
  const pdf = await downloaded(page, `Download PDF of the ${file}`);
  await page.keyboard.press("Escape");
  return pdf;
}

export async function specText(page) {
  await tab(page, "Spec");
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export const upload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
export const status = (page) => settled(page).then(() => page.textContent(".status"));
