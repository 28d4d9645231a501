/** Where a section's words come from: the user's own list, or ready-made topics. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Field, SetInAdvanced } from "../controls/Field";
import { type Mode, useMode } from "../controls/modes";
import { Options } from "../controls/Options";
import { TextSetting } from "../controls/settings";
import { ListEditor } from "../lists/ListEditor";
import { fileAt, listPaths, sharers } from "../lists/places";
import { sectionLabel } from "../spec/labels";
import { isWorksheet, setAside, valueAt, withValue } from "../spec/project";
import { kindOf } from "../spec/schema";
import { denseGridOf } from "../spec/styles";
import { hasTerm } from "../spec/term";
import { StartFromTopic, Topics } from "../topics/Topics";
import { asList, asTable, isSame, isTable, type Path, type Project, type Value } from "../types";

const TOPICS: Mode = { label: "Ready-made topics", holds: (value) => "topic" in asTable(value) };
const OWN: Mode = {
  label: "My own words",
  holds: (value) =>
    "file" in asTable(value) || asList(value).every((item) => !isTable(item) || "word" in item),
};
const NONE: Mode = { label: "None", holds: () => false };
const SHARED: Mode = { label: "The list above", holds: () => false };
const OTHER: Mode = { label: "Several lists", holds: () => true };

export function wordsPlaceholder(section: Value | undefined): string {
  if (denseGridOf(section))
    return "Type a few words to build into the grid, each with its clue:\nMargaret: Today's bride\nVenice: Where they met";
  if (kindOf(section) === "match")
    return "Type or paste one pair on each line, such as a word and its meaning:\nle chat: cat\nle chien: dog\nla vache: cow";
  const example =
    kindOf(section) === "crossword" || asTable(section).call === "clues"
      ? ", with its clue:\notter: A playful swimmer\nbeaver: It builds a dam"
      : ":\notter\nbeaver";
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
      (project) => {
        const next = withValue(setAside(project, path), path, valueAt(project, other));
        // Without a count, each list makes one puzzle.
        return isWorksheet(next) ? next : withValue(next, [...path.slice(0, 2), "count"]);
      },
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

const WITHOUT = ["book", "without"];

export function Words({ path }: { path: Path }): JSX.Element {
  const { project } = useBook();
  const isDense = denseGridOf(valueAt(project, path.slice(0, 2))) !== undefined;
  const usualModes = isWorksheet(project) ? [OWN, TOPICS] : [TOPICS, OWN];
  const ownModes = isDense ? [NONE, OWN, TOPICS] : usualModes;
  const modes = hasTerm(project) ? [SHARED, OWN, TOPICS] : ownModes;
  const [mode, setMode] = useMode(path, [...modes, OTHER]);
  const isEmpty =
    mode === OWN && !isDense && !hasTerm(project) && valueAt(project, path) === undefined;
  const beside = (key: string): Path => [...path.slice(0, -1), key];
  // Matching always has this control.
  const hasShare =
    valueAt(project, beside("words_per_puzzle")) !== undefined &&
    kindOf(valueAt(project, path.slice(0, 2))) !== "match";
  return (
    <>
      <Field
        path={path}
        isNested={mode === OWN}
        label={isDense ? "Special words to build in" : undefined}
        hint={
          isDense
            ? "The rest of the grid is filled for you, with clues."
            : isEmpty && "Until you add your own, the pages show ready-made words."
        }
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
              <Topics
                path={[...path, "topic"]}
                unset={
                  isDense
                    ? "Choose topics, and each grid gets a few of their words."
                    : "Each puzzle gets a new topic that suits the age."
                }
              />
            )}
            {isEmpty && <StartFromTopic words={path} />}
            {mode === OTHER && <SetInAdvanced path={path} />}
            {mode !== NONE && mode !== SHARED && <Borrowing path={path} />}
          </>
        )}
      </Field>
      {(mode === TOPICS || valueAt(project, beside("age")) !== undefined) && (
        <TextSetting
          path={beside("age")}
          label="Age of the solvers"
          placeholder={isWorksheet(project) ? "Children of any age" : "Adults"}
          hint="For example 6, 8-10 or adult. It chooses the topics, the words and the size."
        />
      )}
      {(mode === TOPICS || isDense || valueAt(project, WITHOUT) !== undefined) && (
        <TextSetting
          path={WITHOUT}
          label="Words to leave out"
          placeholder="For example: spider, alcohol"
          hint="These stay out of every section. Give any words, or the whole subjects alcohol, gambling, magic and religion. Small pictures and frames stay."
        />
      )}
      {hasShare && <TextSetting path={beside("words_per_puzzle")} />}
      {valueAt(project, beside("without")) !== undefined && (
        <TextSetting path={beside("without")} label="Also leave out of this section" />
      )}
    </>
  );
}
