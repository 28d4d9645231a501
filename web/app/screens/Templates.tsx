/** Real pages to start from, grouped by what people came for. */

import type { JSX } from "preact";
import { pictures } from "../engine/embedded";
import { choiceLabel } from "../spec/labels";
import { templateProject } from "../spec/starts";
import { startBook } from "./books";
import { browserLocale } from "./locale";

const GROUPS = [
  [
    "class",
    "Worksheets for a class",
    "With an answer key, and with a different puzzle for each student if you like.",
  ],
  ["sell", "Books to sell", "With a cover, and checked against the printer's published rules."],
  ["give", "Books to give", "For a birthday or a journey, to print at home or as a paperback."],
] as const;

/** People look for these most, so they lead their groups. */
const FIRST = [
  "term",
  "vocabulary",
  "gift",
  "gift-crossword",
  "variety",
  "big-activity",
  "large-words",
];

/** For the templates whose names do not speak for themselves. */
const TITLES: Record<string, string> = {
  first: "First maze book",
  kdp: "Maze book for children",
  pocket: "Pocket maze book",
  experts: "Maze book for experts",
  activity: "Activity book",
  christmas: "Christmas book",
  sudoku: "Sudoku book",
  "word-search": "Word search book",
  "large-print": "Large-print maze book",
  "large-words": "Large-print word search book",
  "large-sudoku": "Large-print sudoku book",
  "easy-crosswords": "Easy crosswords for seniors",
  "gift-crossword": "Wedding or birthday crossword",
  gift: "A book about someone",
  codewords: "Codeword book",
  "kids-sudoku": "Sudoku book for children",
  "small-children": "Maze book for small children",
  "class-set": "Name mazes",
  letters: "Letter mazes",
  spelling: "Spelling mazes",
  quiz: "Quiz maze",
  sums: "Math mazes",
  worksheet: "One maze",
  term: "A term of spellings",
  cryptograms: "Cryptogram book",
  "big-activity": "Activity book, ages 4 to 8",
  "adding-grids": "Addition calcudoku",
  nonograms: "Nonogram book",
  kakuro: "Kakuro book",
  calcudoku: "Calcudoku book",
  variety: "Variety book for adults",
  "christmas-activity": "Christmas activity book",
};

export function Templates(): JSX.Element {
  return (
    <>
      {GROUPS.map(([group, title, about]) => (
        <section key={group} id={group} class={group}>
          <h2>{title}</h2>
          <p class="hint">{about}</p>
          <div class="starts">
            {pictures.gallery
              .filter((one) => one.group === group)
              .toSorted((a, b) => Number(FIRST.includes(b.name)) - Number(FIRST.includes(a.name)))
              .map(({ name, about, pages }) => (
                <button
                  key={name}
                  type="button"
                  data-starter={name}
                  onClick={() => startBook(templateProject(name, browserLocale()))}
                >
                  <span class="stand">
                    {pages.map((page, index) => (
                      <img
                        key={index}
                        class={group === "sell" && index === 0 ? "front" : undefined}
                        src={page}
                        alt=""
                      />
                    ))}
                  </span>
                  <strong>{TITLES[name] ?? choiceLabel("template", name)}</strong>
                  <span class="hint">{about.replaceAll("pupil", "student")}</span>
                </button>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}
