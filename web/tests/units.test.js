// The parts of the app that need no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { History } from "../app/book/history.ts";
import { catalogue } from "../app/engine/library.ts";
import { HEADLINES } from "../app/problems/headlines.ts";
import { findFix, mendedToPages } from "../app/problems/search.ts";
import { wordingOf } from "../app/problems/wording.ts";
import { answeredBook, kindsIn, READERS, THEMES } from "../app/spec/answers.ts";
import { toBytes, usedFiles } from "../app/spec/files.ts";
import { hasNames, withoutNames } from "../app/spec/names.ts";
import { fittedToPages } from "../app/spec/pageCount.ts";
import { sizeChoices } from "../app/spec/printers.ts";
import {
  newProject,
  parsePath,
  setAside,
  withItemMoved,
  withoutItem,
} from "../app/spec/project.ts";
import { nodeAt, schema } from "../app/spec/schema.ts";
import { typedValue } from "../app/spec/typed.ts";
import { stemOf } from "../app/storage/download.ts";
import { build, outlineOf, pageCount, TECHNICAL, trials } from "./library.js";

const withTexts = (spec, texts = {}) =>
  newProject(
    spec,
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, toBytes(text)])),
  );

test("numbers, lengths, sizes and lists are read as people type them", () => {
  const cases = {
    "section.0.count": [["2,000", "2.000", "2 000", " 2000 ", "２０００"], 2000],
    "section.0.trail.count_by": [["-5", "−5"], -5],
    "section.0.trail.times": [
      ["2, 5, 10", "2 5 10", "2,5,10,", "2;5\n10"],
      [2, 5, 10],
    ],
    "section.0.skip": [["7, 15-20"], [7, "15-20"]],
    "section.0.shape.text": [["007"], "007"],
    "section.0.heading": [["Hello, world"], "Hello, world"],
    "section.0.size": [["10x13"], "10x13"],
    "book.title": [["2024"], "2024"],
    "cover.spine": [["0.5", ".5", "0,5", "1/2", "½", "1/2in"], "0.5in"],
    "page.margin": [["15"], "15mm"],
    "page.size": [["8.5 x 11", "8½×11", "8 1/2 by 11", "8,5x11"], "8.5x11in"],
    "page.sized_for": [["148 x 210"], "148x210mm"],
    "worksheet.column": [["1, 2"], [1, 2]],
    "book.volume": [["2,5"], "2,5"],
  };
  for (const [dotted, [texts, meant]] of Object.entries(cases)) {
    const path = parsePath(dotted);
    for (const text of texts)
      assert.deepEqual(typedValue(text, path.at(-1), nodeAt({}, path)), meant, text);
  }
});

test("the history undoes whole steps, and a retracted one cannot be redone", () => {
  const history = new History("a");
  history.push("b");
  history.amend("bb");
  history.push("c");
  history.retract();
  history.redo();
  assert.equal(history.present.value, "bb");
  history.undo();
  history.undo();
  assert.equal(history.present.value, "a");
  history.redo();
  assert.equal(history.present.value, "bb");
});

test("what is set aside follows its section", () => {
  const project = setAside(newProject("[[section]]\n[[section]]\n[[section]]\nage = 5"), [
    "section",
    2,
    "age",
  ]);
  assert.deepEqual(withItemMoved(project, "section", 2, 0).aside, { "section.0.age": 5 });
  assert.deepEqual(withoutItem(project, "section", 0).aside, { "section.1.age": 5 });
  assert.deepEqual(withoutItem(project, "section", 2).aside, {});
});

test("a project uses the files that it names, and those that they name", () => {
  const spec =
    '# old = "class.csv"\n[worksheet]\nroster = ".\\\\my-class.csv"\n[[insert]]\nmarkdown.file = "text/a.md"';
  const names = ["class.csv", "my-class.csv", "text/b c.png", "b c.png", "art/d.png"];
  const project = withTexts(spec, {
    ...Object.fromEntries(names.map((name) => [name, ""])),
    "text/a.md": '![](b%20c.png "B") ![x](../art/d.png)',
  });
  assert.deepEqual(Object.keys(usedFiles(project)).sort(), [
    "art/d.png",
    "my-class.csv",
    "text/a.md",
    "text/b c.png",
  ]);
});

test("names are found and taken out wherever a project holds them", () => {
  const projects = [
    withTexts(
      '[worksheet]\npupils = ["Ada Reed"]\nonly = "Ada Reed"\n[[section]]\nreroll = [1, { place = 1, pupil = "Ada Reed" }]',
    ),
    withTexts('[worksheet]\nroster = "a.txt"\nleave_out = "Jo Reed"', {
      "a.txt": "Ada Reed\nJo Reed",
    }),
    withTexts('[worksheet]\nroster = "a.txt"\npupils = ["Jo Reed"]\nslip', { "a.txt": "Ada Reed" }),
    withTexts('[book]\navoid = "one/book.toml"', {
      "one/book.toml": '[worksheet]\nroster = "a.txt"',
      "one/a.txt": "Ada Reed",
    }),
    setAside(
      withTexts('[worksheet]\nroster = "a.txt"', { "a.txt": "Ada Reed" }),
      ["worksheet", "roster"],
      "off",
    ),
  ];
  for (const project of projects) {
    const { spec, files, aside } = withoutNames(project);
    assert.ok(hasNames(project) && !hasNames(withoutNames(project)), project.spec);
    assert.doesNotMatch(
      [
        spec,
        JSON.stringify(aside),
        ...Object.values(files).map((bytes) => Buffer.from(bytes)),
      ].join(),
      /Reed/,
    );
  }
});

test("a long name keeps its volume's number", () => {
  assert.match(stemOf(`${"very ".repeat(30)}long, volume 12`), /^very-.{55}-volume-12$/);
});

test("every code of the library has a headline, and no help is technical", () => {
  const sources = readdirSync("../src", { recursive: true }).filter(
    (name) => name.endsWith(".rs") && !name.startsWith("cli"),
  );
  const text = sources.map((name) => readFileSync(`../src/${name}`, "utf8")).join("\n");
  const codes = [
    ...text.matchAll(
      /(?:::error|::warning|\.fail|\.warn|\.refuse|GenerateError::new)\(\s*"([a-z-]+)"/g,
    ),
  ].map(([, code]) => code);
  assert.ok(codes.length > 200);
  assert.deepEqual(
    [...new Set(codes)].filter((code) => !HEADLINES.has(code)),
    [],
  );
  const lines = JSON.stringify(schema(), null, 1);
  const help = [...lines.matchAll(/"(?:title|description|x-default)": (".*")/g)].map(
    ([, one]) => one,
  );
  assert.deepEqual(
    help.filter((one) => TECHNICAL.test(one)),
    [],
  );
});

const KDP = '[print]\nprinter = "kdp"\n';
const WORDS = '[[section]]\nkind = "crossword"\ncount = 1\nwords.file = "a.txt"';
for (const [spec, label, files] of [
  [`${KDP}[[section]]\ncount = 3`, /Number of puzzles” to \d\d/],
  [`${KDP}[page]\nsize = "9x12in"\n[[section]]\ncount = 24`, /Page size” to 8.27x11.69in/],
  [`${KDP}[page]\nmargin = "1mm"\n[[section]]\ncount = 24`, /Reset “Margins”/],
  ['[book]\ntitle = "Party 🎉🎈"\n[[section]]\ncount = 1', /Remove the characters/],
  ['[book]\nisbn = "123"\n[[section]]\ncount = 1', /Clear “ISBN”/],
  ["[[section]]\ncount = 1\nsise = 7", /Clear “Sise”/],
  ["[[section]]\ncount = 1\nsize = 900", /Reset “Maze size”/],
  ['[[section]]\ncount = 1\nlevel = { from = "hard" }', /Last level” to Hard/],
  ['[[section]]\ncount = 1\nshape.file = "gone.svg"', /Shape/],
  [
    '[[section]]\nkind = "wordsearch"\ncount = 1\nsize = 4\nwords = ["elephant", "cat"]',
    /Reset “Grid size”/,
  ],
  [WORDS, /Leave out row 3/, { "a.txt": "otter\ntrout\nwiz" }],
  [WORDS, /Word search/, { "a.txt": "otter" }],
  [
    WORDS,
    /Words in each puzzle” to 20/,
    {
      "a.txt": Array.from(
        { length: 120 },
        (_, index) => `stone${String.fromCharCode(97 + (index % 26), 97 + index / 26)}`,
      ).join("\n"),
    },
  ],
  [
    '[[section]]\ncount = 1\n[cover]\ncolours = { ground = "#000000", title = "#111111" }',
    /Title colour/,
  ],
  ['[worksheet]\nheading = "For {first_name}"', /Heading/],
]) {
  test(`a fix is found for ${spec.replaceAll("\n", " ")}`, async () => {
    const project = withTexts(spec, files);
    const error = build(project).faults.find((fault) => fault.isError);
    const { headline, detail } = wordingOf(project, error);
    assert.doesNotMatch(`${headline} ${detail}`, TECHNICAL);
    assert.notEqual(detail, "");
    const fix = await findFix(trials, project, error);
    assert.match(fix.steps.map((step) => step.label).join(), label);
    outlineOf(fix.project);
  });
}

/** ANSWERS_EVERY=2 tries only every second pair of a reader and a kind. */
const ANSWERS_EVERY = Number(process.env.ANSWERS_EVERY ?? 1);

test("any answers to the questions give a book of about that many pages", async (context) => {
  // The seed and the order of topics are drawn from this.
  context.mock.method(Math, "random", () => 0.5);
  const { kinds, printers, languages } = catalogue();
  const names = kinds.map((kind) => kind.name);
  const choices = {
    printer: ["home", ...Object.keys(printers)],
    theme: ["", ...Object.keys(THEMES)],
    language: languages,
  };
  let turn = 0;
  for (const reader of Object.keys(READERS)) {
    for (const chosen of [...names.map((name) => [name]), names]) {
      const rest = Object.fromEntries(
        Object.entries(choices).map(([key, all]) => [key, all[turn % all.length]]),
      );
      const sizes = sizeChoices(printers[rest.printer]?.paperback);
      const size = sizes[(turn++ * 7) % sizes.length].value;
      if (chosen.length === 1 && turn % ANSWERS_EVERY !== 0) continue;
      const answers = {
        ...rest,
        reader,
        language: chosen.every((kind) => kindsIn(rest.language).includes(kind))
          ? rest.language
          : "en",
        kinds: chosen,
        size,
        // Each kind takes pages for its rules and its solutions too.
        pages: chosen.length > 1 ? 100 : 40,
        title: "",
      };
      const planned = await answeredBook(answers, pageCount, trials.build);
      const book = await mendedToPages(trials, planned, answers.pages, pageCount);
      const pages = outlineOf(book).files[0].sizes.length;
      assert.ok(
        pages >= answers.pages - 3 && pages <= answers.pages,
        `${pages} pages for ${JSON.stringify(answers)}`,
      );
    }
  }
});

test("pages for notes make up an exact number of pages, and only as often as needed", async () => {
  const book = newProject(
    `${KDP}[[section]]\nkind = "sudoku"\ncount = 1\n[[insert]]\ntitle = "Also"\nplace = "back"`,
  );
  let project = book;
  for (let wanted = 100; wanted <= 130; wanted += 2) {
    project = await fittedToPages(project, wanted, pageCount);
    assert.equal(pageCount(project), wanted);
    assert.ok(project.spec.split("Notes").length <= 4);
  }
});

test("filling pages leaves the user's own sayings and names as they are", async () => {
  const own =
    '[[section]]\nkind = "cryptogram"\ncount = 1\nkey = true\ntexts = "Crabs walk sideways"\n[[section]]\ncount = 1\nshape.text = "JO"\n';
  const filled = await fittedToPages(
    newProject(`${own}[[section]]\nkind = "sudoku"\ncount = 1`),
    20,
    pageCount,
  );
  assert.ok(filled.spec.startsWith(own) && pageCount(filled) === 20);
});

test("a word that is far too long is named, and can be left out", async () => {
  const spec =
    '[page]\nsize = "a6"\n[[section]]\nkind = "wordsearch"\ncount = 1\nwords.file = "a.txt"';
  const project = withTexts(spec, { "a.txt": "otter\nsupercalifragilisticexpialidocious\nheron" });
  const fix = await findFix(
    trials,
    project,
    build(project).faults.find((fault) => fault.isError),
  );
  assert.match(fix.steps[0].label, /^Leave out “supercali/);
});
