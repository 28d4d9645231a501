// Students' names stay only where they are used, and only as long as the user wants.

import assert from "node:assert/strict";
import {
  appTest,
  box,
  button,
  click,
  drop,
  field,
  filesOf,
  home,
  infoOf,
  lastingStorage,
  newTab,
  onPuzzle,
  openBook,
  PHONE,
  paste,
  pdfOf,
  reload,
  select,
  settled,
  shelf,
  start,
  status,
  tab,
  textOf,
  tick,
} from "./support.js";

const CLASS = "Surname\tFirst name\nReed\tAda\nHill\tTess\nPark\tJo";
const NAMES = /Reed|Hill|Park/;
const SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7H1z"/></svg>';
const stored = (page) => page.evaluate(lastingStorage);

async function withClass(page, list = CLASS) {
  await start(page, "sums");
  await tab(page, "Class");
  await paste(page, "Class list", list);
}

appTest("names last for the visit, and are stored only on request", async (page) => {
  await withClass(page);
  await onPuzzle(page, 0, /^Another/);
  await select(page, "Print for", "Only Ada Reed");
  // The book's picture is drawn after a moment.
  await page.waitForTimeout(1500);
  await reload(page);
  assert.equal(await box(page, "Class list").inputValue(), CLASS);
  await click(page, "One sheet for everyone");
  assert.doesNotMatch(await stored(page), NAMES);
  await click(page, "A sheet with each student's name");
  await page.waitForTimeout(1500);
  assert.doesNotMatch(await stored(page), NAMES);

  const url = page.url();
  const later = await page.context().newPage();
  await page.close();
  await later.goto(url);
  await later.getByText("names were not kept").waitFor();
  await click(later, "Add your class");
  await paste(later, "Class list", CLASS);
  await tick(later, "Remember these names on this device");
  assert.match(await stored(later), NAMES);
  await tick(later, "Remember these names on this device");
  assert.doesNotMatch(await stored(later), NAMES);
});

appTest("the picture of a class set is not stored", async (page) => {
  await withClass(page);
  await home(page);
  await page.waitForFunction(() => document.querySelector(".book img").naturalHeight > 250);
  assert.doesNotMatch(await stored(page), /data:image/);
});

appTest("one class serves several sheets, but only when it is asked for", async (page) => {
  await withClass(page);
  await home(page);
  await start(page, "class-set");
  assert.doesNotMatch(textOf(await pdfOf(page, "Worksheets")), NAMES);
  await tab(page, "Class");
  await click(page, "Use the class of “Addition and subtraction”");
  assert.match(textOf(await pdfOf(page, "Answer key")), /Tess Hill/);
});

appTest("the browser's own menu never prints an earlier class", async (page) => {
  await withClass(page);
  await click(page, "Print or download");
  await click(page, "Print: Worksheets");
  await page.waitForFunction(() => window.wasPrinted);
  assert.match(infoOf(await page.pdf({ preferCSSPageSize: true })), /Pages: +3\n/);
  await click(page, "Close");
  await home(page);
  await start(page, "letters");
  assert.equal(await page.locator("#printed img").count(), 0);
  assert.match(textOf(await page.pdf()), /^To print your puzzles, use the Print button/);
});

appTest("a replaced class or picture is in neither the backup nor the storage", async (page) => {
  await withClass(page);
  await tick(page, "Remember these names on this device");
  await onPuzzle(page, 0, /^Another/);
  await select(page, "Print for", "Only Tess Hill");
  await drop(
    page,
    field(page, "worksheet.roster").locator(".list"),
    "new.csv",
    "Name\nBo Lind\nSam Moss",
  );
  await tab(page, "Puzzles");
  await select(page, "Words or math on the path", "Nothing: a plain maze");
  for (const name of ["old.svg", "new.svg"])
    await drop(page, page.locator(".whole").first(), name, SQUARE);
  const files = await filesOf(page);
  assert.deepEqual(Object.keys(files).sort(), ["book.toml", "new.csv", "new.svg"]);
  assert.doesNotMatch(
    Object.values(files)
      .map((bytes) => Buffer.from(bytes))
      .join(),
    NAMES,
  );
  assert.doesNotMatch(await stored(page), NAMES);
});

for (const what of ["everything", "all students' names"]) {
  appTest(`forgetting ${what} reaches a second tab`, async (page) => {
    await withClass(page);
    await tick(page, "Remember these names on this device");
    const other = await newTab(page.context());
    await click(other, "Privacy");
    await click(other, `Forget ${what}`);
    await other.getByText(/(is|are) forgotten\..*Files/).waitFor();
    await page.bringToFront();
    await page
      .getByText(what === "everything" ? "Make one puzzle" : "names were not kept")
      .waitFor();
    await settled(page);
    if (what !== "everything") {
      assert.ok(await button(page, "Undo").isDisabled());
      await tick(page, "Two half-sheets on each page");
    }
    const visit = await page.evaluate(
      () => JSON.stringify(sessionStorage) + document.getElementById("app").textContent,
    );
    assert.doesNotMatch(visit + (await stored(page)), NAMES);
    assert.equal((await shelf(other)).length, what === "everything" ? 0 : 1);
  });
}

appTest("a second tab of the same visit has the names", async (page) => {
  await withClass(page);
  const other = await newTab(page.context());
  await openBook(other, "Addition and subtraction");
  assert.match(await status(other), /^3 mazes/);
});

for (const options of [{ viewport: { width: 1024, height: 700 } }, PHONE]) {
  appTest(
    `forgetting is on the first screen at ${options.viewport.width} pixels`,
    async (page) => {
      assert.ok((await button(page, "Privacy").boundingBox()).y < 100);
      await click(page, "Privacy");
      assert.ok((await button(page, "Forget everything").boundingBox()).y < 650);
    },
    options,
  );
}

appTest("two Mias are two students, and Jose is not José", async (page) => {
  await withClass(page, "Mia\nJose\nMia\nJosé");
  await select(page, "Print for", "Only Jose");
  const pdf = await pdfOf(page, "Worksheets");
  assert.doesNotMatch(textOf(pdf), /José/);
  assert.match(pdf.fileName, /^addition-and-subtraction-reprint-\w{4}\.pdf$/);
  await select(page, "Print for", "Only Mia #2");
  assert.match(await status(page), /^1 maze/);
  await tick(page, "Use row 1");
  assert.match(await status(page), /^3 mazes/);
  assert.equal(textOf(await pdfOf(page, "Worksheets")).match(/Mia/g).length, 1);
});

appTest(
  "a class export that is dropped on the words is not stored, and can lose its other columns",
  async (page) => {
    const school =
      "Pupil ID,Surname,Forename,DOB\n101,Reed,Ada,2019-01-02\n102,Hill,Tess,2019-03-04";
    await drop(page, page.locator(".list"), "export.csv", school);
    await page.getByText("looks like a class list").waitFor();
    await click(page, "Use it as my class list");
    await click(page, "Remove them");
    assert.equal(
      await box(page, "Class list").inputValue(),
      "Surname\tForename\nReed\tAda\nHill\tTess",
    );
    assert.doesNotMatch(await stored(page), NAMES);
  },
);

appTest("single students get easier puzzles, and keep them when the class grows", async (page) => {
  await withClass(page);
  await page.getByText("Give some students easier or harder puzzles").click();
  const [easier, harder] = ["easier", "harder"].map((key) => field(page, `worksheet.${key}_for`));
  const isOn = async (list, name) =>
    (await button(list, name).getAttribute("aria-pressed")) === "true";
  await click(page, "Ada Reed", harder);
  await click(page, "Ada Reed", easier);
  await click(page, "Jo Park", easier);
  assert.ok((await isOn(easier, "Ada Reed")) && !(await isOn(harder, "Ada Reed")));
  assert.doesNotMatch(await stored(page), NAMES);
  await drop(
    page,
    field(page, "worksheet.roster").locator(".list"),
    "new.txt",
    "Ada Reed\nSam Lee\nTess Hill",
  );
  assert.ok((await isOn(easier, "Ada Reed")) && !(await isOn(easier, "Sam Lee")));
  assert.equal(await button(easier, "Jo Park").count(), 0);
});

appTest("choices that are forgotten with the names are pointed out later", async (page) => {
  await withClass(page);
  await onPuzzle(page, 0, /^Another/);
  await page.getByText("Give some students easier or harder puzzles").click();
  await click(page, "Ada Reed", field(page, "worksheet.easier_for"));
  await click(page, "Jo Park", field(page, "worksheet.easier_for"));
  await page.waitForTimeout(1500);
  await reload(page);
  assert.equal(await page.getByText("were forgotten").count(), 0);

  const url = page.url();
  const later = await page.context().newPage();
  await page.close();
  await later.goto(url);
  await click(later, "Add your class");
  await paste(later, "Class list", CLASS);
  await later.getByText("students with easier puzzles (2), replaced puzzles (1).").waitFor();
  await click(later, "Ada Reed", field(later, "worksheet.easier_for"));
  await click(later, "Jo Park", field(later, "worksheet.easier_for"));
  assert.equal(await later.getByText("were forgotten").count(), 1);
  await onPuzzle(later, 0, /^Another/);
  assert.equal(await later.getByText("were forgotten").count(), 0);
});
