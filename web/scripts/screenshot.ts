/** Saves a picture of the app at work, for the docs. */

import { APP, launch, settled } from "./browser";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(APP);
await page.click('[data-starter="activity"]');
await page.waitForSelector(".page img");
await page
  .locator(".scroller")
  .evaluate((view) => view.scrollTo(0, 0.262 * view.scrollHeight - 205));
await settled(page);
await page.waitForTimeout(1000);
await page.screenshot({ path: process.argv[2] ?? "app.png" });
await browser.close();
