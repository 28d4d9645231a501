// Drives the finished file as a user would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { unzipSync } from "fflate";
import { settled } from "../scripts/browser.ts";
import {
  appTest,
  downloaded,
  field,
  pdfOf,
  specText,
  start,
  status,
  tab,
  upload,
} from "./support.js";

const COMMAND = "../target/debug/puzzlebook";
const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });

/** Processors compress a little differently, and the file's ID follows from its bytes. */
function unpacked(pdf) {
  const file = join(mkdtempSync(join(tmpdir(), "pdf-")), "a.pdf");
  writeFileSync(file, pdf);
  const text = execFileSync("qpdf", ["--qdf", file, "-"], {
    encoding: "latin1",
    maxBuffer: 2 ** 28,
  });
  return text.replace(/\/ID .*/, "");
}

/** What the command makes of a saved project, dated as `pdf` is. */
function built(zip, pdf) {
  const folder = mkdtempSync(join(tmpdir(), "project-"));
  for (const [name, bytes] of Object.entries(unzipSync(zip)))
    writeFileSync(join(folder, name), bytes);
  const date = /CreationDate: +(\S+)/.exec(
    execFileSync("pdfinfo", ["-isodates", "-"], { input: pdf }),
  )[1];
  const env = { SOURCE_DATE_EPOCH: String(Date.parse(date) / 1000) };
  execFileSync(COMMAND, ["build", join(folder, "book.toml"), "--quiet"], { env });
  return readFileSync(join(folder, "book.pdf"));
}

appTest("a book is changed, downloaded, saved, and built alike by the command", async (page) => {
  await start(page, "kdp");
  await page.click("text=Add a section");
  await page.getByRole("button", { name: "Sudoku", exact: true }).click();
  await page.getByRole("button", { name: "Move Sudoku up" }).click();
  await tab(page, "Book");
  await field(page, "book.title").getByRole("textbox").fill("<img src=x onerror=alert(1)> Fun");
  const pdf = await pdfOf(page, "pages");
  assert.match(textOf(pdf), /onerror[\s\S]*Sudoku \d+[\s\S]*Maze \d+/);
  assert.match(textOf(await pdfOf(page, "cover")), /Fun/);
  assert.ok(unpacked(built(await downloaded(page, "Save project"), pdf)) === unpacked(pdf));
  await tab(page, "Print");
  assert.match(await page.textContent(".checks"), /trim 8.5 x 11 in.*spine/);
});

appTest("a pasted class is read, corrected, kept, reopened and forgotten", async (page) => {
  await start(page, "class-set");
  await tab(page, "Class");
  await field(page, "worksheet.roster")
    .getByRole("textbox")
    .fill("Surname\tFirst name\nReed\tAda\nHill\tTess\nPark\tJo");
  await page.getByRole("button", { name: "Leave out Tess Hill" }).click();
  await settled(page);
  assert.deepEqual(await page.locator(".names li").allTextContents(), ["Ada Reed✕", "Jo Park✕"]);
  await page.getByLabel("Reprint for one pupil").selectOption("Jo Park");
  assert.doesNotMatch(textOf(await pdfOf(page, "pages")), /Ada/);
  await page.click("text=Back to the whole class");
  await settled(page);
  const zip = await downloaded(page, "Save project");

  await page.reload();
  await page.waitForSelector(".page img");
  assert.match(textOf(await pdfOf(page, "answers")), /Ada Reed/);
  await page.click("text=Forget everything");
  await page.waitForSelector("text=Everything is forgotten");
  await page.reload();
  await page.setInputFiles("input[type=file]", upload("mine.zip", zip));
  await page.waitForSelector(".page img");
  assert.ok(
    await page.getByRole("button", { name: "Undo" }).isDisabled(),
    "no earlier project was left",
  );
  assert.match(textOf(await pdfOf(page, "answers")), /Jo Park/);
});

appTest("a fault stands at its field in its words, and the pages stay", async (page) => {
  await start(page, "first");
  await field(page, "section.count").getByRole("textbox").fill("0");
  assert.match(
    await field(page, "section.count").locator(".fault").textContent(),
    /^“How many” must be from 1/,
  );
  assert.ok(await page.locator(".page img").first().isVisible());
  assert.ok(await page.getByRole("button", { name: /^Download/ }).isDisabled());
  await page.keyboard.press("Control+z");
  assert.match(await status(page), /^20 mazes/);
});

appTest("the spec and the form edit one document, which keeps its comments", async (page) => {
  await start(page, "first");
  await page.locator(".spot").first().hover();
  await page.getByRole("button", { name: "Another in the place of puzzle 1" }).click();
  await settled(page);
  await page.getByRole("button", { name: "Leave out puzzle 1" }).click();
  assert.match(await status(page), /^19 mazes/);
  assert.match(await specText(page), /^# A first book[\s\S]*reroll = \[1\][\s\S]*skip = \[1\]/);
  await page.click(".cm-content");
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText('\n[[section]]\ntitle = "Typed"\ncount = 2');
  await tab(page, "Puzzles");
  await page.waitForSelector(".fold >> text=Typed");
});

appTest("a page of one's own gets pictures, and the shop its listing", async (page) => {
  await page.setInputFiles(
    "input[type=file]",
    upload("a.toml", '[[insert]]\nmarkdown = "# Also by me"\n[[section]]\ncount = 4\n[cover]'),
  );
  await page.waitForSelector(".page img");
  await tab(page, "Book");
  await page.click(".fold >> text=Also by me");
  await field(page, "insert.markdown")
    .getByLabel("Add pictures")
    .setInputFiles("../templates/icons/bee.svg");
  await page.waitForFunction(() => document.querySelector("textarea").value.includes("bee.svg"));
  await settled(page);
  assert.ok("bee.svg" in unzipSync(await downloaded(page, "Save project")));

  await page.getByRole("button", { name: /^Download/ }).click();
  const listing = unzipSync(await downloaded(page, "Download pictures"));
  assert.deepEqual([...listing["listing-front.jpg"].slice(0, 2)], [0xff, 0xd8]);
  assert.ok("listing-pages-1.jpg" in listing);
});

appTest(
  "of a thousand puzzles only those in view are drawn, and a change keeps the place",
  async (page) => {
    await page.setInputFiles(
      "input[type=file]",
      upload("a.toml", "[[section]]\ncount = 1000\nsize = 12"),
    );
    await page.waitForSelector(".page img");
    await page.locator(".scroller").evaluate((view) => view.scrollTo(0, view.scrollHeight / 2));
    await page.waitForSelector('img[alt="Page 1"]', { state: "detached" });
    await settled(page);
    const shown = () => page.locator(".page figcaption").allTextContents();
    const before = await shown();
    assert.ok(before.length > 0 && before.length < 12);
    await page.getByRole("button", { name: "Hex" }).click();
    await settled(page);
    assert.deepEqual(await shown(), before);
  },
);

appTest(
  "wrong files, full storage and a crashed worker are explained and lose nothing",
  async (page) => {
    await start(page, "class-set");
    const before = await status(page);
    await tab(page, "Class");
    await field(page, "worksheet.roster")
      .locator("input[type=file]")
      .setInputFiles(upload("class.pdf", "%PDF"));
    await page.waitForSelector("text=class.pdf cannot be used here");
    await page.click(".brand");
    await page.setInputFiles("input[type=file]", upload("broken.zip", "PK nothing"));
    await page.waitForSelector("text=broken.zip could not be opened");
    await page.click("text=Go on with your book");
    assert.equal(await status(page), before);

    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await field(page, "worksheet.heading").getByRole("textbox").fill("One");
    await page.waitForSelector("text=storage is full");
    await settled(page);
    for (const worker of page.workers()) {
      await worker.evaluate(() => {
        self.onmessage = () => {
          throw new Error("planted");
        };
      });
    }
    await field(page, "worksheet.heading").getByRole("textbox").fill("Two");
    await page.waitForSelector("text=The book maker stopped");
    await field(page, "worksheet.heading").getByRole("textbox").fill("Three");
    assert.match(textOf(await pdfOf(page, "pages")), /Three/);
  },
);

appTest("sheets print at their own size, and no request gets out", async (page) => {
  await start(page, "vocabulary");
  await page.getByRole("button", { name: /^Download/ }).click();
  // The browser's own dialog cannot be driven.
  await page.evaluate(() => {
    window.print = () => {
      window.wasPrinted = true;
    };
  });
  await page.getByRole("button", { name: "Print the pages" }).click();
  await page.waitForFunction(() => window.wasPrinted);
  const info = execFileSync("pdfinfo", ["-"], {
    input: await page.pdf({ preferCSSPageSize: true }),
    encoding: "utf8",
  });
  assert.match(info, /Pages: +12\n[\s\S]*612 x 792/);
  const blocked = () =>
    new Promise((resolve) => {
      document.addEventListener("securitypolicyviolation", (event) =>
        resolve(event.effectiveDirective),
      );
      fetch("data:,").catch(() => {});
    });
  assert.equal(await page.evaluate(blocked), "connect-src");
});

for (const width of [1440, 380]) {
  appTest(
    `axe finds nothing serious, and nothing overflows, at ${width} pixels`,
    async (page) => {
      await page.evaluate(axe.source);
      const findings = async () => {
        const { violations } = await page.evaluate(() => axe.run());
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      };
      assert.deepEqual(await findings(), []);
      await start(page, "vocabulary");
      assert.deepEqual(await findings(), []);
      if (width < 720) await page.click(".turns >> text=Choices");
      for (const name of ["Puzzles", "Book", "Class", "Look", "Print", "Spec"]) {
        await tab(page, name);
        assert.deepEqual(await findings(), [], name);
      }
      await page.getByRole("button", { name: /^Download/ }).click();
      assert.deepEqual(await findings(), []);
      await page.evaluate(() =>
        document.querySelector("dialog").append(document.createElement("button")),
      );
      assert.match((await findings()).join(), /button-name/);
    },
    { width, height: 800 },
  );
}
