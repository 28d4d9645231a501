// Lists that are pasted into the form.

import assert from "node:assert/strict";
import { appTest, field, start, status } from "./support.js";

appTest("a list that could mean two things is settled in the form", async (page) => {
  await start(page, "word-search");
  const words = field(page, "section.wordsearch.words").first();
  const doubt = page.getByText("can be read in 2 ways").first();
  await words.locator("select.mode").first().selectOption({ label: "My own list" });
  await words.locator("textarea").first().fill("Spanish,English\nperro,dog\ncerdo,pig\ngato,cat");
  await doubt.waitFor();
  await words.getByText("How the list is read", { exact: true }).click();
  await field(page, "section.wordsearch.words.columns.word").getByRole("textbox").fill("Spanish");
  await page.keyboard.press("Tab");
  await doubt.waitFor({ state: "detached" });
  assert.match(await status(page), /word searches/);
});
