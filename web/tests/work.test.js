// Nothing that a user made is lost.

import assert from "node:assert/strict";
import {
  APP,
  advanced,
  appTest,
  backupOf,
  box,
  button,
  click,
  downloaded,
  drop,
  errors,
  field,
  filesOf,
  home,
  newTab,
  openBook,
  openSpec,
  paste,
  pdfOf,
  reload,
  select,
  settled,
  shelf,
  specOf,
  start,
  status,
  tab,
  textOf,
  tick,
  type,
  unfold,
} from "./support.js";

const BEE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7H1z"/></svg>';

async function titled(page, starter, title) {
  await start(page, starter);
  await tab(page, "Book");
  await type(page, "Title", title);
}

appTest("another start, a reload and a dropped backup leave the first book whole", async (page) => {
  await titled(page, "booklet", "Mine");
  await drop(page, button(page, "Change: Title page"), "bee.svg", BEE);
  const zip = await backupOf(page);
  await home(page);
  await start(page, "letters");
  await reload(page);
  await drop(page, page.locator(".bar"), "other.zip", zip);
  await home(page);
  assert.deepEqual(await shelf(page), ["Mine (copy)", "Find the letter", "Mine"]);
  await page.locator(".book a").last().click();
  await page.waitForSelector(".page img");
  assert.deepEqual(Object.keys(await filesOf(page)), ["bee.svg", "book.toml"]);
});

appTest(
  "a book shows its picture, and is copied, renamed, deleted and brought back",
  async (page) => {
    await titled(page, "booklet", "Mine");
    await home(page);
    await page.waitForFunction(() => document.querySelector(".book img").naturalHeight > 250);
    await click(page, "Copy: Mine");
    await click(page, "Rename: Mine (copy)");
    await type(page, "Name", "Spare");
    await click(page, "Save the name");
    await click(page, "Delete: Mine");
    await click(page, "Undo");
    await click(page, "Delete: Spare");
    await page.getByText("Recently deleted (1)").waitFor();
    await reload(page);
    assert.deepEqual(await shelf(page), ["Mine"]);
    await page.getByText("Recently deleted").click();
    await click(page, "Restore: Spare");
    await openBook(page, "Spare");
    assert.match(await specOf(page), /title = "Mine"/);
  },
);

appTest("two tabs on one book keep each other's edits", async (page) => {
  await titled(page, "booklet", "From one");
  const other = await newTab(page.context(), page.url());
  await tab(other, "Book");
  await type(other, "Author", "From two");
  await page.bringToFront();
  await page.waitForFunction(() =>
    [...document.querySelectorAll("input")].some(({ value }) => value === "From two"),
  );
  await type(page, "Subtitle", "One again");
  await reload(other);
  assert.match(await specOf(other), /From one[\s\S]*From two[\s\S]*One again/);
});

appTest("two tabs that cannot hear each other keep both versions", async (page) => {
  await page.context().addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
  await titled(page, "booklet", "Shared");
  const other = await newTab(page.context(), page.url());
  await tab(other, "Book");
  await type(other, "Title", "Second");
  await page.bringToFront();
  await paste(page, "Title", "First");
  await page.getByText("Both versions are kept").waitFor();
  await home(page);
  await reload(page);
  assert.deepEqual(await shelf(page), ["First (from another tab)", "Second"]);
});

appTest("a reload right after a key press keeps that key", async (page) => {
  await box(page, "Title").pressSequentially("Pond");
  await box(page, "Words").pressSequentially("frog\nnewt");
  await reload(page);
  assert.deepEqual(
    [await box(page, "Title").inputValue(), await box(page, "Words").inputValue()],
    ["Pond", "frog\nnewt"],
  );
});

appTest(
  "with full storage, the work is announced, outlives a reload, and is saved later",
  async (page) => {
    const refuse = `{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, given);
    };
  }`;
    await page.addInitScript(refuse);
    await reload(page);
    await start(page, "missing-letters");
    await paste(page, "Words", "otter\nbadger");
    await page.getByText("storage is full").waitFor();
    await home(page);
    await reload(page);
    await openBook(page, "Missing letters");
    assert.equal(await box(page, "Words").inputValue(), "otter\nbadger");
    assert.match((await downloaded(page, "Download a backup")).fileName, /project\.zip$/);
    await page.evaluate("window.hasRoom = true");
    await click(page, "Hard");
    await page.getByText("storage is full").waitFor({ state: "detached" });
    const other = await newTab(page.context(), page.url());
    assert.equal(await box(other, "Words").inputValue(), "otter\nbadger");
  },
);

appTest("a reload in the middle of saving a class keeps the list of words", async (page) => {
  await start(page, "missing-letters");
  await paste(page, "Words", "otter\nbadger");
  await tab(page, "Class");
  await click(page, "A sheet with each student's name");
  await page.evaluate("IDBObjectStore.prototype.put = () => { throw new Error('cut off'); }; 0");
  await paste(page, "Class list", "Ada Reed\nJo Park");
  await reload(page);
  await tab(page, "Puzzles");
  assert.equal(await box(page, "Words").inputValue(), "otter\nbadger");
});

appTest("what was typed under one choice comes back with it", async (page) => {
  await start(page, "large-words");
  await click(page, "My own words");
  await type(page, "Words", "otter\nbadger\nweasel");
  await click(page, "Ready-made topics");
  await click(page, "My own words");
  await type(page, "Number of puzzles", "24");
  for (const kind of ["Sudoku", "Maze"]) await click(page, kind);
  await click(page, "A name or word");
  await type(page, "Shape", "HI");
  for (const name of ["Ready-made", "A name or word", "Sudoku", "Maze"]) await click(page, name);
  assert.equal(await box(page, "Shape").inputValue(), "HI");
  await click(page, "Missing letters");
  assert.equal(await box(page, "Words").inputValue(), "otter\nbadger\nweasel");

  await tab(page, "Cover");
  await type(page, "Text on the back", "My blurb");
  await tick(page, "Make a cover");
  await reload(page);
  await tick(page, "Make a cover");
  await advanced(page, "Cover");
  await select(page, "How to give “Text on the back”", "From a file");
  await select(page, "How to give “Text on the back”", "Type in");
  assert.equal(await box(page, "Text on the back").inputValue(), "My blurb");
});

appTest("a box stays, with the focus, while it is backspaced through", async (page) => {
  const retype = async (name, text) => {
    await box(page, name).press("End");
    for (let presses = 0; presses < 12; presses++) await page.keyboard.press("Backspace");
    await settled(page);
    const emptied = await box(page, name).evaluate(
      (one) => one === document.activeElement && one.value === "",
    );
    assert.ok(emptied, name);
    const width = await page
      .locator(".page")
      .first()
      .evaluate(({ offsetWidth, offsetHeight }) => offsetWidth / offsetHeight);
    await page.keyboard.type(text);
    await settled(page);
    return width;
  };
  await openSpec(
    page,
    '[page]\nsize = "5x10in"\n[[section]]\ncount = 1\ntrail.follow = "b"\n[[section]]\ncount = 1\nshape.text = "MIA"',
  );
  await unfold(page, 0);
  await retype("Letter or numbers to follow", "d");
  await unfold(page, 1);
  await retype("Shape", "BO");
  await tab(page, "Paper");
  assert.ok((await retype("Width and height", "7 x 10")) < 0.6, "the book did not become Letter");
  assert.match(await specOf(page), /"7x10in"[\s\S]*follow = "d"[\s\S]*text = "BO"/);
});

appTest("a key's comments outlive an empty box", async (page) => {
  await openSpec(
    page,
    '[book]\n# Ask first\ntitle = "A" # short\nauthor = "B"\n[[section]]\ncount = 1',
  );
  await tab(page, "Book");
  await type(page, "Title", "");
  await type(page, "Author", "C");
  await type(page, "Title", "D");
  assert.match(await specOf(page), /^\[book\]\n# Ask first\ntitle = "D" # short\nauthor = "C"/);
});

appTest(
  "a slow download shows its progress, and arrives although the book is edited",
  async (page) => {
    await openSpec(
      page,
      '[book]\ntitle = "Before"\n[[section]]\ncount = 1500\nsize = 14\ndifficulty = "any"',
    );
    await tab(page, "Book");
    await click(page, "Print or download");
    const arrival = page.waitForEvent("download");
    await button(page, "Download PDF: Inside pages").click();
    await page.getByRole("progressbar", { name: "Making before.pdf" }).waitFor();
    await page.keyboard.press("Escape");
    await box(page, "Title").fill("After");
    assert.equal((await arrival).suggestedFilename(), "before.pdf");
    await settled(page);
    assert.match(textOf(await pdfOf(page, "Inside pages")), /^After/);
  },
);

appTest("a long build and a long download can be cancelled", async (page) => {
  await openSpec(page, '[[section]]\nkind = "sudoku"\nlevel = "expert"\ncount = 2');
  await box(page, "Number of puzzles").fill("20000");
  await page.getByRole("progressbar", { name: "Making 20,000 puzzles" }).waitFor();
  await click(page, "Cancel");
  await click(page, "Undo it");
  assert.match(await status(page), /^2 sudoku/);

  await home(page);
  await openSpec(page, '[[section]]\ncount = 3000\nsize = 14\ndifficulty = "any"');
  await click(page, "Print or download");
  await button(page, "Download PDF: Inside pages").click();
  await click(page, "Cancel");
  await page.getByText("That was cancelled").waitFor();
  await click(page, "Close");
  assert.match(await status(page), /^3000 mazes/);
});

appTest(
  "after a reload with a slip in the spec, the last pages and the spec view stay",
  async (page) => {
    await start(page, "booklet");
    await tab(page, "Advanced");
    await click(page, "Edit the spec as text");
    await page.getByLabel("The spec").press("Control+End");
    await page.keyboard.type("oops");
    await reload(page);
    await page.waitForSelector(".page img");
    assert.match((await errors(page)).join(), /Line \d+/);
    await page.getByLabel("The spec").press("Control+End");
    for (const _ of "oops") await page.keyboard.press("Backspace");
    assert.match(await status(page), /^12 mazes/);
    assert.ok(await page.getByLabel("The spec").isVisible());
  },
);

appTest("Back closes a dialog and then a book, and Forward returns", async (page) => {
  await titled(page, "booklet", "Mine");
  await click(page, "Print or download");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.goBack();
  await page.getByText("Make one puzzle").waitFor();
  assert.ok(page.url().startsWith(APP));
  await page.goForward();
  await page.getByRole("heading", { name: /^Mine/ }).waitFor();
});

appTest(
  "Ctrl+Z undoes in the spec view, and changes no book from the home screen",
  async (page) => {
    await titled(page, "booklet", "Mine");
    await tab(page, "Advanced");
    await click(page, "Edit the spec as text");
    const spec = page.getByLabel("The spec");
    await spec.press("Control+End");
    await page.keyboard.type("# note");
    await page.keyboard.press("Control+z");
    await settled(page);
    assert.doesNotMatch(await spec.textContent(), /# note/);
    await page.keyboard.press("Control+z");
    await settled(page);
    assert.match(await spec.textContent(), /My Maze Booklet/);
    await page.keyboard.press("Control+Shift+z");
    await home(page);
    await page.keyboard.press("Control+z");
    await reload(page);
    assert.deepEqual(await shelf(page), ["Mine"]);
  },
);

appTest("a wrong file and a crashed worker are explained, and lose nothing", async (page) => {
  await start(page, "letters");
  await drop(page, page.locator(".bar"), "class.pdf", "%PDF");
  await page.getByText("class.pdf cannot be used here").waitFor();
  await drop(page, page.locator(".bar"), "broken.zip", "PK nothing");
  await page.getByText("broken.zip could not be opened").waitFor();
  await tab(page, "Sheet");
  const crash = 'self.onmessage = () => { throw new Error("planted"); }';
  for (const worker of page.workers()) await worker.evaluate(`{ ${crash} }`);
  await box(page, "Title").fill("Two");
  await page.getByText("The pages could not be made").waitFor();
  await click(page, "Carry on");
  assert.match(textOf(await pdfOf(page, "Worksheets")), /Two/);
  assert.equal(await field(page, "worksheet.heading").getByRole("textbox").inputValue(), "Two");
});
