/** Saves a picture of the app at work, for the docs. */

import { APP, launch, settled } from "./browser";

const WORDS =
  "dolphin, octopus, coral, seahorse, turtle, whale, starfish, lobster, oyster, shark, seal, crab";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 700 }, locale: "en-US" });
await page.goto(APP);
await page.getByRole("textbox", { name: "Title" }).fill("Under the sea");
await page.getByRole("textbox", { name: "Words" }).fill(WORDS.replaceAll(", ", "\n"));
await settled(page);
await page.screenshot({ path: process.argv[2] ?? "app.png" });
await browser.close();
