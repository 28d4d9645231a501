// The ways into the app, and around a book.

import assert from "node:assert/strict";
import axe from "axe-core";
import {
  appTest,
  box,
  button,
  click,
  downloaded,
  drop,
  errors,
  field,
  filesOf,
  home,
  infoOf,
  openSpec,
  PHONE,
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
  type,
  WIDE,
} from "./support.js";

const TWELVE = "frog newt toad heron reed otter trout pike snail duck swan lily".split(" ");
const art = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><path d="M0 0h${width}v${height}H0z" fill="teal"/></svg>`;
const pagesInView = (page) => page.locator(".page figcaption").allTextContents();

for (const options of [{ viewport: WIDE }, PHONE]) {
  appTest(
    `one word search takes three clicks at ${options.viewport.width} pixels`,
    async (page) => {
      assert.ok((await box(page, "Words").boundingBox()).y < 500);
      await box(page, "Title").click();
      await page.keyboard.type("Pond life");
      await box(page, "Words").click();
      await page.keyboard.insertText(TWELVE.join(", "));
      await button(page, "Print with answer key").click();
      await page.waitForFunction(() => window.wasPrinted);
      assert.match(
        infoOf(await page.pdf({ preferCSSPageSize: true })),
        /Pages: +2\n[\s\S]*612 x 792/,
      );
      const text = textOf(await downloaded(page, "Download PDF"));
      assert.match(text, /^Pond life[\s\S]*Answer key/);
      for (const word of TWELVE) assert.match(text, new RegExp(word));
    },
    options,
  );
}

appTest("choosing a kind leads on to the title and the words without a click", async (page) => {
  await click(page, "Crossword");
  await page.keyboard.type("River\notter: A swimmer\ntrout: A fish\nheron: A bird");
  assert.match(textOf(await downloaded(page, "Download PDF")), /^River[\s\S]*A swimmer/);
});

for (const [locale, paper, heading] of [
  ["en-GB", /A4/, /^Word search/],
  ["es-MX", /letter/, /^Sopa de letras/],
  ["de", /A4/, /^Buchstaben|^Wort|^Such/],
]) {
  appTest(
    `a browser in ${locale} gets its paper and its language`,
    async (page) => {
      const pdf = await downloaded(page, "Download PDF");
      assert.match(infoOf(pdf), paper);
      assert.match(textOf(pdf), heading);
      await start(page, "letters");
      assert.match(infoOf(await pdfOf(page, "Worksheets")), paper);
    },
    { locale },
  );
}

appTest(
  "a puzzle stays when the next is typed over it, and one grows into a class set or a book",
  async (page) => {
    await type(page, "Title", "Monday");
    await paste(page, "Words", TWELVE.join("\n"));
    await downloaded(page, "Download PDF");
    await reload(page);
    await box(page, "Title").press("End");
    await page.keyboard.type("!");
    await click(page, "Crossword");
    await type(page, "Title", "Tuesday");
    await paste(page, "Words", "otter\nheron\nstone");
    await click(page, "Word search");
    assert.deepEqual(await shelf(page), ["Tuesday", "Monday!"]);
    await click(page, "Make one for each student");
    await paste(page, "Class list", "Ada Reed\nJo Park");
    assert.match(textOf(await pdfOf(page, "Worksheets")), /Tuesday[\s\S]*Ada Reed[\s\S]*heron/);
    await tab(page, "Sheet");
    await click(page, "Turn this into a book");
    assert.match(await status(page), /^20 word searches/);
    assert.doesNotMatch(
      Object.values(await filesOf(page))
        .map((bytes) => Buffer.from(bytes))
        .join(),
      /Reed/,
    );
  },
);

appTest(
  "class sheets and whole books are named on the first screen, and cards say what they open",
  async (page) => {
    for (const name of [/^Make sheets for a class/, /^Make a whole book/]) {
      assert.ok((await button(page, name).boundingBox()).y < 500);
    }
    assert.equal(await page.textContent('[data-starter="word-search"] strong'), "Word search book");
  },
);

appTest(
  "a few questions give a book of 100 pages in a trim from the printer's list",
  async (page) => {
    await click(page, /^Make a whole book/);
    for (const name of ["Ages 7 to 9", "Maze", "Sudoku", "Space", "Amazon KDP"])
      await click(page, name);
    const sizes = await page.getByRole("combobox", { name: "Which page size?" }).textContent();
    assert.match(sizes, /5\.06 × 7\.81 in/);
    assert.doesNotMatch(sizes, /A0/);
    await select(page, "Which page size?", "6 × 9 in");
    await type(page, "What is its title?", "Blast off");
    await reload(page);
    await click(page, "Make the book");
    await page.waitForSelector(".page img");
    assert.match(
      infoOf(await pdfOf(page, "Inside pages")),
      /Blast off[\s\S]*Pages: +100\n[\s\S]*432 x 648/,
    );
    assert.match(textOf(await pdfOf(page, "Cover")), /Blast off/);
    await tab(page, "Paper");
    await type(page, "Number of pages", "40");
    await click(page, "Fill these pages");
    await page.getByText("The book now has 40 pages").waitFor();
    assert.match(await status(page), /on 40 pages/);
  },
);

appTest("a click on a title, a puzzle or the cover leads to its settings", async (page) => {
  const isFocused = (name) => box(page, name).evaluate((one) => one === document.activeElement);
  await openSpec(
    page,
    '[book]\ntitle = "A"\n[[section]]\ncount = 1\n[[section]]\nkind = "sudoku"\ncount = 1\n[cover]',
  );
  await click(page, "Change: Back cover");
  assert.ok(await isFocused("Text on the back"));
  await select(page, "Go to a part", "Title page, page 1");
  await click(page, "Change: Title page");
  assert.ok(await isFocused("Title"));
  await select(page, "Go to a part", "Sudoku, page 3");
  await click(page, "Puzzle 2");
  assert.ok(await page.getByText("Type of sudoku").isVisible());
  await home(page);
  await start(page, "letters");
  await click(page, "Change: Title");
  assert.ok(await isFocused("Title"));
});

appTest("art's pixels are told beforehand, and art goes where it is dropped", async (page) => {
  await openSpec(
    page,
    '[print]\nprinter = "kdp"\n[[section]]\ncount = 24\nsize = 6\n[cover]\nbadge = "New"',
  );
  await tab(page, "Cover");
  assert.match(await field(page, "cover.front").textContent(), /2588 × 3375 pixels/);
  await drop(page, button(page, "Change: Front cover"), "logo.svg", art(10, 10));
  assert.match(await specOf(page), /picture = "logo.svg"/);
  await drop(page, button(page, "Change: Front cover"), "front.svg", art(2588, 3375));
  await drop(page, button(page, "Change: Back cover"), "back.svg", art(2588, 3375));
  assert.match(await specOf(page), /front = "front.svg"\nback = "back.svg"/);
  assert.equal(await page.locator(".problem, .notes").count(), 0);
  await click(page, "Remove", field(page, "cover.front"));
  assert.equal(await box(page, "Badge").inputValue(), "New");
});

appTest("a page of one's own gets pictures", async (page) => {
  await openSpec(page, "[[section]]\ncount = 1");
  await tab(page, "Book");
  await click(page, "+ Add a page of your own");
  await page.getByLabel("Add pictures").setInputFiles("../templates/icons/bee.svg");
  await page.waitForFunction(() => document.querySelector("textarea").value.includes("bee.svg"));
  assert.ok("bee.svg" in (await filesOf(page)));
  assert.deepEqual(await errors(page), []);
});

appTest(
  "any of a thousand pages is a jump away, and a phone keeps its place",
  async (page) => {
    await openSpec(page, '[[section]]\ncount = 1000\nsize = 8\ndifficulty = "any"');
    await type(page, "Go to a page", "500");
    const before = await pagesInView(page);
    assert.ok(before.includes("500") && before.length < 8);
    await click(page, "Settings", page.locator(".turns"));
    await click(page, "Hexagons");
    await click(page, "Pages");
    assert.deepEqual(await pagesInView(page), before);
  },
  PHONE,
);

appTest("the shapes are one press of Tab, and the arrows move among them", async (page) => {
  await start(page, "worksheet");
  await button(page, "My own drawing").focus();
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await button(page, "Ready-made").press("Tab");
  const first = await focused();
  await page.keyboard.press("ArrowRight");
  assert.notEqual(await focused(), first);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Tab");
  assert.ok(
    await page
      .getByLabel("Alternate several")
      .last()
      .evaluate((one) => one === document.activeElement),
  );
});

appTest("no request gets out of the file", async (page) => {
  const blocked = () =>
    new Promise((resolve) => {
      document.addEventListener("securitypolicyviolation", (event) =>
        resolve(event.effectiveDirective),
      );
      fetch("data:,").catch(() => {});
    });
  assert.equal(await page.evaluate(blocked), "connect-src");
});

for (const width of [1440, 320]) {
  appTest(
    `axe finds nothing serious, and nothing overflows, at ${width} pixels`,
    async (page) => {
      await page.evaluate(axe.source);
      const findings = async () => {
        await settled(page);
        const { violations } = await page.evaluate(() => axe.run());
        const holders = "html, .bar, .tabs, .settings, .pagebar, dialog";
        const overflowing = await page
          .locator(holders)
          .evaluateAll((all) =>
            all
              .filter((one) => one.scrollWidth > one.clientWidth)
              .map((one) => `${one.tagName} ${one.className}`),
          );
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        return [...overflowing, ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
      };
      await paste(page, "Words", "otter,A swimmer\ntrout,A fish");
      assert.deepEqual(await findings(), []);
      await click(page, /^Make a whole book/);
      assert.deepEqual(await findings(), []);
      for (const starter of ["missing-letters", "large-words"]) {
        await home(page);
        await start(page, starter);
        if (width < 720) await click(page, "Settings", page.locator(".turns"));
        for (const name of await page.locator(".tabs button").allTextContents()) {
          await tab(page, name);
          assert.deepEqual(await findings(), [], name);
        }
      }
      await click(page, "Print or download");
      assert.deepEqual(await findings(), []);
      await page.evaluate(() =>
        document.querySelector("dialog").append(document.createElement("button")),
      );
      assert.match((await findings()).join(), /button-name/);
    },
    { viewport: { width, height: 800 } },
  );
}

appTest("art of another shape or size is made to fit", async (page) => {
  await openSpec(page, "[[section]]\ncount = 1\n[cover]");
  await drop(page, button(page, "Change: Front cover"), "front.svg", art(1024, 1536));
  await click(page, /^Enlarge and crop/);
  assert.deepEqual(await errors(page), []);
  assert.match(await specOf(page), /front = "front-fitted.jpg"/);
});

appTest("three printed kinds of the same words are three saved puzzles", async (page) => {
  await paste(page, "Words", "otter\ntrout\nheron\nstone");
  for (const kind of ["Word search", "Crossword", "Missing letters"]) {
    await click(page, kind);
    await type(page, "Title", `River ${kind}`);
    await downloaded(page, "Download PDF");
  }
  assert.deepEqual(await shelf(page), [
    "River Missing letters",
    "River Crossword",
    "River Word search",
  ]);
});

appTest("a WebP picture is taken", async (page) => {
  await openSpec(page, "[[section]]\ncount = 1\n[cover]");
  const webp = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 2000, height: 2000 }).toDataURL(
      "image/webp",
    ),
  );
  await drop(
    page,
    button(page, "Change: Front cover"),
    "art.webp",
    Buffer.from(webp.split(",")[1], "base64"),
  );
  await page.getByText("Your picture is under the title").waitFor();
  assert.ok("art.png" in (await filesOf(page)));
});
