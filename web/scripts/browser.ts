/** Opens the finished file from disk in Chromium, for the tests and the benchmark. */

import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";

export const APP = pathToFileURL("dist/puzzlebook.html").href;

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** Waits until the pages in view are those of the project as it stands. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector('.scroller[aria-busy="false"]', { state: "attached" });
  await page.waitForFunction(
    () => !document.querySelector('.page[data-fresh="false"], [aria-busy="true"]'),
  );
}
