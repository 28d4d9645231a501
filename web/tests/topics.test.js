// The picker of built-in topics.

import assert from "node:assert/strict";
import {
  appTest,
  box,
  click,
  errors,
  fromDialog,
  select,
  specOf,
  start,
  tab,
  textOf,
  tick,
  type,
  unfold,
} from "./support.js";

const dialog = (page) => page.getByRole("dialog");
const words = (page) => page.getByRole("region", { name: "The topic's words" }).textContent();

appTest("a topic is found by one of its words, and a set is chosen at once", async (page) => {
  await start(page, "seniors");
  await unfold(page);
  await click(page, "Remove Nostalgia");
  await click(page, "Choose topics…");
  await type(page, "Search the topics", "gardening");
  assert.match(await dialog(page).textContent(), /The Green Thumb/);
  await type(page, "Search the topics", "percol");
  assert.match(await words(page), /Grandma’s Kitchen.*rolling pin/);
  await tick(page, "Grandma’s Kitchen");
  await type(page, "Search the topics", "hobbies");
  await tick(page, "The whole set Hobbies, for adults");
  await click(page, "Done");
  await type(page, "Words to leave out", "apron, sifter");
  const spec = await specOf(page);
  assert.match(spec, /topic = \["grandmas-kitchen", "hobbies"\]/);
  assert.match(spec.split("[[section]]")[0], /without = \["apron", "sifter"\]/);
  assert.deepEqual(await errors(page), []);
});

appTest(
  "a topic's words can be copied, and edited as a list of one's own",
  async (page) => {
    await start(page, "worksheet");
    await click(page, "Word search");
    await click(page, "Start from a ready-made topic…");
    await type(page, "Search the topics", "farm");
    await select(page, "Show topics", "For age 7");
    await click(page, "Copy");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^List\tWord\tClue\n.*\ttractor\t/s);
    await click(page, "Use these words");
    assert.equal(await dialog(page).count(), 0);
    const words = (await box(page, "Words").inputValue()).trim().split("\n");
    assert.ok(words.length === 14 && words.every((word) => copied.includes(`\t${word}\t`)));
    assert.match(await specOf(page), /age = "7"/);
    await box(page, "Words").fill(["combine", ...words.slice(1)].join("\n"));
    const text = textOf(await fromDialog(page, /^Download PDF/));
    assert.match(text, /combine/);
    assert.doesNotMatch(text, new RegExp(`\\b${words[0]}\\b`));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

appTest("topics are those of the book's language", async (page) => {
  await start(page, "large-words");
  await click(page, "Choose topics…");
  await tick(page, "Route 66");
  await tick(page, "The whole set Nature, for adults");
  await click(page, "Done");
  await tab(page, "Book");
  await select(page, "Language", "German");
  await tab(page, "Puzzles");
  assert.deepEqual(await errors(page), []);
  assert.match(await specOf(page), /topic = "nature"/);
  await click(page, "Choose topics…");
  assert.match(await dialog(page).textContent(), /Im Konzertsaal/);
  assert.doesNotMatch(await dialog(page).textContent(), /Route 66/);
});

appTest(
  "a British browser gets British words",
  async (page) => {
    await start(page, "seniors");
    assert.match(await specOf(page), /language = "en-GB"/);
    assert.deepEqual(await errors(page), []);
  },
  { locale: "en-GB" },
);
