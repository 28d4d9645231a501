// Seeded random clicks and keys, from every start. WALK_SEED and WALK_STEPS give other and longer walks.

import assert from "node:assert/strict";
import { starters } from "../app/engine/library.ts";
import { TECHNICAL } from "./library.js";
import { appTest, click, lastingStorage, PHONE, reload, settled, start } from "./support.js";

const FIRST_SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 12);
/** WALK_EVERY=3 walks from only every third start. */
const EVERY = Number(process.env.WALK_EVERY ?? 1);
const MAX_FIXES = 4;
const TEXTS = [
  "0",
  "1",
  "3",
  "7",
  "12",
  "2, 5",
  "10x13",
  "green",
  "½",
  "A b",
  "Hi 🎉",
  "{name}",
  '"][',
];
const LISTS = [
  "otter\ntrout\nheron\nstone",
  "otter: A swimmer\ntrout: A fish\nstone: It sinks",
  "a",
  "Spanish,English\nperro,hound\ncerdo,swine",
  "Ada Reed\nJo Park\nJo Park",
];
const CONTROLS =
  ":is(.settings, .tabs, .tools, .quick .form, .bar) :is(button, select, textarea, input:not([type=file], [type=color], [type=range]))";
/** These leave the book, or take away on purpose what was typed. Very large puzzles take too long. */
const AVOIDED =
  /Home|Print|Download|Start another|Remove|Undo|Redo|spec as text|16×16|12×12|^A[0-3]$|Make it a book|More choices|for each student$/;
/** Text in these boxes is printed as it is, so it can be found again. */
const PRINTED = /\.(title|subtitle|author|heading|instructions|blurb|markdown|badge)$/;

/** Mulberry32. */
function randomOf(seed) {
  let state = seed;
  return (items) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return items[((bits ^ (bits >>> 14)) >>> 0) % items.length];
  };
}

/** Runs in the page. A row of choices counts as one control, so that long rows do not get all the clicks. */
function describe(controls) {
  const rows = [...document.querySelectorAll("[role=toolbar], .table, .sheets")];
  const reach = document.querySelector("dialog[open]") ?? document;
  const rowOf = (one) => rows.findIndex((row) => row.contains(one));
  return controls.map((one, index) => ({
    index,
    row: rowOf(one) < 0 ? index : `row ${rowOf(one)}`,
    isOnPage: !!one.closest(".sheets"),
    kind: one.matches("textarea, input[type=text]") ? "box" : one.tagName,
    label: one.ariaLabel ?? one.closest("label, button")?.textContent.trim() ?? "",
    path: one.closest("[data-path]")?.dataset.path ?? "",
    isList: !!one.closest(".source"),
    text: one.value,
    options: [...(one.options ?? [])].map((option) => option.label),
    isUsable:
      reach.contains(one) && !one.disabled && one.checkVisibility({ visibilityProperty: true }),
  }));
}

class Walk {
  log = [];
  typed = new Set();

  constructor(page, seed) {
    this.page = page;
    this.pick = randomOf(seed);
  }

  async type(target, { path, isList, text: old, label }) {
    const marker = `Mark${"abcdefghij".replace(/./g, () => this.pick([..."bcdfghklmnp"])).slice(0, 5)}`;
    const isPrinted = PRINTED.test(path) && !label;
    const text = isList
      ? `${this.pick(LISTS)}\n${marker}`
      : isPrinted
        ? marker + this.pick(["", "", "", " 🎉"])
        : this.pick(TEXTS);
    for (const earlier of this.typed) if (old.includes(earlier)) this.typed.delete(earlier);
    if (isList || isPrinted) this.typed.add(marker);
    this.log.push(`type ${JSON.stringify(text)} at ${path} ${label}`);
    await target.press("Control+a");
    await (isList ? this.page.keyboard.insertText(text) : this.page.keyboard.type(text));
    await this.page.keyboard.press("Tab");
  }

  /** Returns whether the step brought text or a file's content, which may well be wrong. */
  async step() {
    const controls = this.page.locator(CONTROLS);
    const all = (await controls.evaluateAll(describe)).filter(
      (one) => one.isUsable && !AVOIDED.test(one.label),
    );
    const row = this.pick([...new Set(all.map((one) => one.row))]);
    const control = this.pick(all.filter((one) => one.row === row));
    const target = controls.nth(control.index);
    if (control.kind === "box") {
      await this.type(target, control);
    } else if (control.kind === "SELECT") {
      const label = this.pick(control.options.filter((option) => !AVOIDED.test(option)));
      this.log.push(`select ${label} at ${control.path} ${control.label}`);
      await target.selectOption({ label });
    } else {
      this.log.push(`click ${control.label} at ${control.path}`);
      // The buttons on a puzzle show only under the pointer or the focus.
      await (control.isOnPage ? target.press("Enter") : target.click());
    }
    await settled(this.page);
    return (
      control.kind === "box" ||
      /column|row|heading|tab|words of section|line of its own|^Bingo$|^Matching$/i.test(
        control.label,
      )
    );
  }

  async assertPlain() {
    const said = await this.page.locator(".problem, .notice, dialog").allTextContents();
    assert.doesNotMatch(said.join("\n").replace(/“[^”]*”/g, ""), TECHNICAL);
  }

  async answerQuestion() {
    const answers = await this.page.locator(".consent button").all();
    if (answers.length === 0) return;
    const answer = this.pick(answers);
    this.log.push(`answer ${await answer.textContent()}`);
    await answer.click();
    await settled(this.page);
  }

  /** A fix may bring out the next error, but the fixes must come to an end. */
  async mend() {
    const errors = this.page.locator(".problem.error:visible");
    for (let tries = 0; tries < MAX_FIXES && (await errors.count()) > 0; tries++) {
      const [fix, text] = [errors.locator(".fix").first(), await errors.first().textContent()];
      assert.equal(await fix.count(), 1, `no fix for: ${text}`);
      this.log.push(`fix ${text}`);
      await fix.click();
      await settled(this.page);
      await this.answerQuestion();
    }
    assert.deepEqual(await errors.allTextContents(), []);
  }

  async assertNothingLost() {
    const kept =
      (await this.page.evaluate(lastingStorage)) +
      (await this.page.evaluate(() => JSON.stringify(sessionStorage)));
    assert.deepEqual(
      [...this.typed].filter((marker) => !kept.includes(marker)),
      [],
    );
  }

  async run() {
    for (let step = 0; step < STEPS; step++) {
      const mayErr = await this.step();
      await this.assertPlain();
      await this.answerQuestion();
      if (!mayErr)
        assert.deepEqual(
          await this.page.locator(".problem.error").allTextContents(),
          [],
          "a click led to an error",
        );
      await this.mend();
      await this.assertNothingLost();
    }
    await reload(this.page);
    await this.assertNothingLost();
  }
}

const STARTS = {
  "one puzzle": async () => {},
  "a few questions": async (page) => {
    for (const name of [/^Make a whole book/, "Maze", "Word search"]) await click(page, name);
    await page.getByRole("textbox", { name: "How many pages?" }).fill("30");
    await click(page, "Make the book");
  },
  ...Object.fromEntries(starters().map(({ name }) => [name, (page) => start(page, name)])),
};

Object.entries(STARTS).forEach(([name, begin], index) => {
  if (index % EVERY !== 0) return;
  const seed = 1000 * FIRST_SEED + index;
  const isPhone = index % 4 === 3;
  // The app draws its seeds from Math.random.
  const script = `{
    const pick = (${randomOf})(${seed});
    const all = [...Array(9973).keys()];
    Math.random = () => pick(all) / all.length;
  }`;
  appTest(
    `a walk from ${name}, with seed ${seed}`,
    async (page) => {
      await begin(page);
      if (isPhone) await click(page, "Settings", page.locator(".turns"));
      const walk = new Walk(page, seed);
      await walk
        .run()
        .catch((failure) => assert.fail(`${failure.message}\nafter:\n${walk.log.join("\n")}`));
    },
    { script, ...(isPhone && PHONE) },
  );
});

appTest("a walk notices text that is lost", async (page) => {
  const walk = new Walk(page, 1);
  walk.typed.add("Planted");
  await assert.rejects(walk.assertNothingLost());
});
