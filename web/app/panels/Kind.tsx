import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Field } from "../controls/Field";
import { type Option, Options } from "../controls/Options";
import { pictures } from "../engine/embedded";
import { catalogue } from "../engine/library";
import { kindName } from "../spec/labels";
import { sectionsOf } from "../spec/project";
import { kindOf } from "../spec/schema";
import { withKind } from "../spec/switches";

/** Each family's kinds, with what the solver does in each. */
const FAMILIES: Record<string, Record<string, string>> = {
  Words: {
    wordsearch: "Find the listed words in a grid of letters.",
    crossword: "Answer clues in a loose criss-cross, or in a British or American grid.",
    codeword: "Fill a crossword grid in which each number stands for a letter.",
    cryptogram: "Crack a code to read a quotation, a fact or a riddle.",
    scramble: "Put jumbled letters back in order.",
    "missing-letters": "Fill the gaps in words, for spelling practice.",
    match: "Join words to their meanings or pictures, or math problems to their answers.",
    bingo: "A game for a group, with a card for each player and a list for the caller.",
  },
  "Numbers and logic": {
    sudoku: "Put each digit once in every row, column and box.",
    calcudoku: "Like sudoku, but each group of cells must make a number.",
    kakuro: "Like a crossword, but the clues are sums.",
    nonogram: "Shade cells by following the numbers, and a picture appears.",
  },
  "Mazes and pictures": {
    maze: "Find the way through, perhaps by following letters or math problems.",
    "dot-to-dot": "Join numbered dots to draw a picture.",
    "look-and-find": "Count how many there are of each picture.",
    colouring: "Colour a large picture, and trace its name.",
  },
};

export function kindOptions(): Option<string>[] {
  const known = Object.entries(FAMILIES).flatMap(([group, kinds]) =>
    Object.entries(kinds).map(([value, about]) => ({ value, group, about })),
  );
  const others = catalogue().kinds.filter(({ name }) => !known.some(({ value }) => value === name));
  return [...known, ...others.map(({ name }) => ({ value: name, group: "Others" }))].map(
    (kind) => ({
      ...kind,
      label: kindName(kind.value),
      picture: pictures.choices.kind?.[kind.value],
    }),
  );
}

export function Kind({ index, onChosen }: { index: number; onChosen?: () => void }): JSX.Element {
  const book = useBook();
  const path = ["section", index, "kind"];
  const onPick = (kind: string): void => {
    book.choose(path, (project) => withKind(project, index, kind));
    onChosen?.();
  };
  const options = kindOptions();
  const chosen = kindOf(sectionsOf(book.project)[index]);
  return (
    <Field path={path} hint={options.find(({ value }) => value === chosen)?.about}>
      {(aria) => <Options {...{ aria, onPick, options }} chosen={[chosen]} />}
    </Field>
  );
}
