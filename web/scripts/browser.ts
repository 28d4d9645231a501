/** Opens the finished file from disk in a browser, for the tests and the benchmark. */

import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";

export const APP = pathToFileURL("dist/puzzlebook.html").href;
/** Whatever is still being worked on says so in one of these ways. */
export const BUSY = '[aria-busy="true"], [data-fresh="false"], .starting, .searching';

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

/** Waits until all that is in view is of the book as it stands, and has been for a few frames. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate("window.quietFrames = 0");
  const isQuiet = (busy: string): boolean => {
    const frames = document.querySelector(busy) ? 0 : Reflect.get(window, "quietFrames") + 1;
    Reflect.set(window, "quietFrames", frames);
    return frames > 3;
  };
  await page.waitForFunction(isQuiet, BUSY);
}
