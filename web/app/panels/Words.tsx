/** Where a section's words come from: the user's own list, or ready-made topics. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Choice } from "../controls/Choice";
import { Field, SetInAdvanced } from "../controls/Field";
import { type Mode, useMode } from "../controls/modes";
import { Options } from "../controls/Options";
import { catalogue } from "../engine/library";
import { ListEditor } from "../lists/ListEditor";
import { fileAt, listPaths, sharers } from "../lists/places";
import { sectionLabel } from "../spec/labels";
import { choiceAt, isWorksheet, setAside, valueAt, withValue } from "../spec/project";
import { kindOf } from "../spec/schema";
import { asList, asTable, isSame, isTable, type Path, type Project, type Value } from "../types";

const TOPICS: Mode = { label: "Ready-made topics", holds: (value) => "topic" in asTable(value) };
const OWN: Mode = {
  label: "My own words",
  holds: (value) =>
    "file" in asTable(value) || asList(value).every((item) => !isTable(item) || "word" in item),
};
const OTHER: Mode = { label: "Several lists", holds: () => true };

export function wordsPlaceholder(section: Value | undefined): string {
  const example =
    kindOf(section) === "crossword"
      ? ", with its clue:\notter: A playful swimmer\nbadger: It digs a sett"
      : ":\notter\nbadger";
  return `Type or paste one word on each line${example}`;
}

/** Returns the lists of other sections that this one does not use yet. */
function otherLists(project: Project, path: Path): Path[] {
  const isFirstUser = (other: Path): boolean =>
    sharers(project, other).every((one) => Number(one[1]) >= Number(other[1]));
  const isOther = (other: Path): boolean =>
    other.at(-1) === "words" && !isSame(valueAt(project, other), valueAt(project, path));
  return listPaths(project).filter(
    (other) => fileAt(project, other) && isOther(other) && isFirstUser(other),
  );
}

function Borrowing({ path }: { path: Path }): JSX.Element {
  const book = useBook();
  const borrow = (other: Path): void =>
    book.choose(
      [...path, "file"],
      (project) => withValue(setAside(project, path), path, valueAt(project, other)),
      "Both sections now use one list.",
    );
  return (
    <>
      {otherLists(book.project, path).map((other) => (
        <button key={other.join()} type="button" class="link" onClick={() => borrow(other)}>
          Use the words of section {Number(other[1]) + 1}, “
          {sectionLabel(book.project, Number(other[1]))}”
        </button>
      ))}
    </>
  );
}

export function Words({ path }: { path: Path }): JSX.Element {
  const { project } = useBook();
  const modes = isWorksheet(project) ? [OWN, TOPICS] : [TOPICS, OWN];
  const [mode, setMode] = useMode(path, [...modes, OTHER]);
  const topics = catalogue().topics[String(choiceAt(project, ["book", "language"]))] ?? [];
  const isEmpty = mode === OWN && valueAt(project, path) === undefined;
  return (
    <Field
      path={path}
      isNested={mode === OWN}
      hint={isEmpty && "Until you add your own, the pages show ready-made words."}
    >
      {(aria) => (
        <>
          <Options
            aria={{ "aria-label": "Where the words come from" }}
            options={modes.map((value) => ({ value, label: value.label }))}
            chosen={[mode]}
            onPick={setMode}
          />
          {mode === OWN && (
            <ListEditor
              {...{ path, aria }}
              placeholder={wordsPlaceholder(valueAt(project, path.slice(0, 2)))}
            />
          )}
          {mode === TOPICS && (
            <div class="topics">
              <Choice
                path={[...path, "topic"]}
                aria={{ "aria-label": "Topics" }}
                choices={topics.map(([name]) => name)}
                labels={Object.fromEntries(topics)}
                unset="All topics"
              />
            </div>
          )}
          {mode === OTHER && <SetInAdvanced path={path} />}
          <Borrowing path={path} />
        </>
      )}
    </Field>
  );
}
