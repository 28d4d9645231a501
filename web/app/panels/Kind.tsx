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

/** Kinds stand with their family: words, then numbers and logic, then pictures. Any other comes last. */
const ORDER = [
  "wordsearch crossword codeword cryptogram scramble missing-letters match bingo",
  "sudoku calcudoku kakuro nonogram",
  "maze dot-to-dot look-and-find colouring",
].flatMap((family) => family.split(" "));

export function kindOptions(): Option<string>[] {
  const names = catalogue().kinds.map(({ name }) => name);
  return [...new Set([...ORDER, ...names])].map((name) => ({
    value: name,
    label: kindName(name),
    picture: pictures.choices.kind?.[name],
  }));
}

export function Kind({ index, onChosen }: { index: number; onChosen?: () => void }): JSX.Element {
  const book = useBook();
  const path = ["section", index, "kind"];
  const onPick = (kind: string): void => {
    book.choose(path, (project) => withKind(project, index, kind));
    onChosen?.();
  };
  return (
    <Field path={path}>
      {(aria) => (
        <Options
          {...{ aria, onPick }}
          options={kindOptions()}
          chosen={[kindOf(sectionsOf(book.project)[index])]}
        />
      )}
    </Field>
  );
}
