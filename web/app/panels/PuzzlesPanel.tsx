/** The sections, each with the few choices that matter most for its kind. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook, useView } from "../book/context";
import { ChoiceSetting, FlagSetting, TextSetting } from "../controls/settings";
import { fileAt, listPaths } from "../lists/places";
import { PicturesSetting, picturesKeyOf } from "../pictures/Pictures";
import { PicturesOrWords } from "../pictures/PicturesOrWords";
import { counted, kindName, sectionLabel } from "../spec/labels";
import { offersPageCount } from "../spec/pageCount";
import { skippedCount } from "../spec/places";
import { isWorksheet, sectionsOf, valueAt, withItem, withValue } from "../spec/project";
import { keysOfKind, kindOf, takesKey } from "../spec/schema";
import { denseGridOf } from "../spec/styles";
import { audienceOf, withNewSeed } from "../spec/switches";
import { hasTerm } from "../spec/term";
import type { Path, Project, Table } from "../types";
import { Card } from "./Cards";
import { Bank, DenseSize } from "./DenseGrid";
import { Kind } from "./Kind";
import { Level } from "./Level";
import { ShapeSetting, TrailSetting } from "./Maze";
import { Operations } from "./Operations";
import { WordsOrQuestions } from "./Questions";
import { Term } from "./Term";
import { Texts } from "./Texts";
import { Words } from "./Words";

const NEW_SECTION_COUNT = 10;
const TERM_KINDS = ["wordsearch", "scramble", "missing-letters", "crossword"];
const YES_OR_NO = [true, false];

/** A number stands for a square grid. */
function GridSize({ path, sizes }: { path: Path; sizes: (number | string)[] }): JSX.Element {
  const label = (size: number | string): string =>
    typeof size === "number" ? `${size}×${size}` : size.replace("x", "×");
  const labels = Object.fromEntries(sizes.map((size) => [size, label(size)]));
  return <ChoiceSetting path={path} choices={sizes} labels={labels} />;
}

/** The controls for a kind's own keys. A kind shows those of them that it has, in this order. */
const CONTROLS: Record<string, (path: Path) => JSX.Element> = {
  trail: (path) => <TrailSetting path={path} />,
  grid: (path) => <ChoiceSetting path={path} />,
  variant: (path) => <ChoiceSetting path={path} />,
  "sudoku.size": (path) => <GridSize path={path} sizes={[4, 6, 9, 12, 16]} />,
  "nonogram.size": (path) => <GridSize path={path} sizes={[5, 7, 10, 15, 20, 25, 30]} />,
  "kakuro.size": (path) => <GridSize path={path} sizes={[5, 7, 9, "10x12", 13, "13x17"]} />,
  "calcudoku.size": (path) => <GridSize path={path} sizes={[3, 4, 5, 6, 7, 8, 9]} />,
  operations: (path) => <Operations path={path} />,
  "crossword.size": (path) => <DenseSize path={path} />,
  "codeword.size": (path) => <DenseSize path={path} />,
  "codeword.hints": (path) => <ChoiceSetting path={path} choices={[1, 2, 3, 4, 5, 6, 8]} />,
  "bingo.size": (path) => <GridSize path={path} sizes={[3, 4, 5]} />,
  free_square: (path) => <FlagSetting path={path} />,
  "match.words_per_puzzle": (path) => <TextSetting path={path} />,
  bank: (path) => <Bank path={path} />,
  symbols: (path) => <ChoiceSetting path={path} />,
  key: (path) => <ChoiceSetting path={path} choices={YES_OR_NO} />,
  "cryptogram.hints": (path) => <TextSetting path={path} />,
  "scramble.clues": (path) => <ChoiceSetting path={path} choices={YES_OR_NO} />,
  missing: (path) => <ChoiceSetting path={path} />,
  word_bank: (path) => <ChoiceSetting path={path} choices={YES_OR_NO} />,
  list: (path) => <ChoiceSetting path={path} />,
  list_letters: (path) => <ChoiceSetting path={path} />,
  dots: (path) => <TextSetting path={path} placeholder="To suit the age or the level" />,
  labels: (path) => <ChoiceSetting path={path} />,
  count_by: (path) => <ChoiceSetting path={path} choices={[1, 2, 3, 5, 10]} />,
  pictures_per_puzzle: (path) => (
    <TextSetting path={path} placeholder="To suit the age or the level" />
  ),
  trace: (path) => <FlagSetting path={path} />,
  blank_back: (path) => <FlagSetting path={path} />,
  letters: (path) => <ChoiceSetting path={path} />,
  "scramble.message": (path) => (
    <TextSetting path={path} placeholder="Numbered letters can spell a message" />
  ),
  "wordsearch.message": (path) => (
    <TextSetting path={path} placeholder="The leftover letters can spell a message" />
  ),
  shape: (path) => <ShapeSetting path={path} />,
};

/** Whether a key would do nothing, with the section's other choices. */
function isIdle(key: string, section: Table): boolean {
  const hasLetters = section.labels === "letters";
  if (key === "count_by") return hasLetters;
  return key === "letters" && takesKey(section, "labels") && !hasLetters;
}

function LeftOut({ path }: { path: Path }): JSX.Element | null {
  const book = useBook();
  const count = skippedCount(valueAt(book.project, path));
  if (count === 0) return null;
  return (
    <button
      type="button"
      class="link"
      onClick={() =>
        book.choose(path, (project) => withValue(project, path), "The puzzles are back.")
      }
    >
      {counted(count, "puzzle is", "puzzles are")} left out. Put back
    </button>
  );
}

/** In a term the weeks decide the count, and without a class a game has a number of cards. */
function Count({
  section,
  index,
  isCards,
}: {
  section: Table;
  index: number;
  isCards: boolean;
}): JSX.Element | null {
  const { project } = useBook();
  const path = ["section", index, "count"];
  if (!isWorksheet(project))
    return <TextSetting path={path} hint="A new number makes new puzzles in this section." />;
  const isUnset = section.count === undefined;
  if (isCards && audienceOf(project) === "same" && isUnset)
    return <TextSetting path={["section", index, "cards"]} placeholder="30" />;
  if (hasTerm(project) && isUnset && section.words === undefined) return null;
  return (
    <TextSetting
      path={path}
      label={isCards ? "Cards for each student" : "Puzzles for each student"}
    />
  );
}

function Section({ section, index }: { section: Table; index: number }): JSX.Element {
  const { project } = useBook();
  const isSheet = isWorksheet(project);
  const at = (key: string): Path => ["section", index, key];
  const kind = kindOf(section);
  const has = (key: string): boolean =>
    keysOfKind(kind).some(([name]) => name === key || `${kind}.${name}` === key);
  // The tiles would push what the user came to change out of sight.
  const [showsKinds, setShowsKinds] = useState(
    sectionsOf(project).length === 1 || !Array.isArray(section.words ?? section.texts),
  );
  const isCards = has("cards");
  const words = <Words key={`words of ${denseGridOf(section) ?? kind}`} path={at("words")} />;
  const picturesKey = picturesKeyOf(section);
  const showsPairs = kind === "maze" || (kind === "sudoku" && section.symbols === "pictures");
  return (
    <>
      {showsKinds ? (
        <Kind index={index} />
      ) : (
        <p class="field">
          {kindName(kind)}{" "}
          <button type="button" class="link" onClick={() => setShowsKinds(true)}>
            Change the kind of puzzle
          </button>
        </p>
      )}
      {has("style") && <ChoiceSetting path={at("style")} />}
      {has("questions") ? (
        <WordsOrQuestions path={at("questions")}>
          <PicturesOrWords index={index}>
            {words}
            <ChoiceSetting path={at(isCards ? "call" : "match_to")} />
          </PicturesOrWords>
          {isCards && <ChoiceSetting path={at("squares")} />}
        </WordsOrQuestions>
      ) : (
        has("words") && <PicturesOrWords index={index}>{words}</PicturesOrWords>
      )}
      {picturesKey && (
        <PicturesSetting path={at(picturesKey)} unset="Each puzzle gets new pictures." />
      )}
      {(picturesKey || section.picture !== undefined) && kind !== "nonogram" && (
        <TextSetting
          path={at("age")}
          label="Age of the children"
          placeholder="For example 5, or 4-8"
        />
      )}
      {kind === "crossword" && !denseGridOf(section) && section.picture === undefined && (
        <ChoiceSetting
          path={at("clues")}
          label="Clues"
          choices={[true, "pictures", false]}
          labels={{ true: "In words", pictures: "Pictures of the words", false: "None: a fill-in" }}
        />
      )}
      {has("texts") && <Texts path={at("texts")} />}
      <Level path={at("level")} mayRise={!isSheet || Number(section.count) > 1} />
      <Count {...{ section, index, isCards }} />
      <LeftOut path={at("skip")} />
      {Object.entries(CONTROLS).map(
        ([key, control]) =>
          has(key) &&
          !isIdle(key, section) && (
            <div key={`${kind} ${key}`}>{control(at(key.replace(/.*\./, "")))}</div>
          ),
      )}
      {showsPairs && (
        <PicturesSetting
          path={at("pictures")}
          label={kind === "maze" ? "Pictures at the start and the finish" : "Pictures in the cells"}
          unset="The same as in the rest of the book."
        />
      )}
      <ChoiceSetting path={at("per_page")} />
      {has("list_columns") && <ChoiceSetting path={at("facing")} choices={YES_OR_NO} />}
      <TextSetting path={at("title")} />
      {(has("words") || section.heading !== undefined) && !isSheet && (
        <TextSetting path={at("heading")} placeholder="The name of its list of words" />
      )}
      <TextSetting
        path={at("note")}
        placeholder="A fact or a verse on each line, or paste a column"
      />
      {index > 0 && <FlagSetting path={at("mix")} />}
    </>
  );
}

/** Returns an activity that suits any list of words, and that the term lacks if there is one. */
function unusedKind(project: Project): string {
  const used = sectionsOf(project).map(kindOf);
  return TERM_KINDS.find((kind) => !used.includes(kind)) ?? "wordsearch";
}

/** A new section is like the last one, and on a worksheet it uses the same words. */
function newSection(project: Project): Table {
  const last = sectionsOf(project).at(-1);
  const list = listPaths(project).findLast(
    (path) => path.length === 3 && path[2] === "words" && fileAt(project, path),
  );
  const picturesKey = picturesKeyOf(last) ?? "picture";
  const alike = { kind: kindOf(last), age: last?.age, [picturesKey]: last?.[picturesKey] };
  // Without a count, the user's own lists make one puzzle each.
  const count = takesKey(last, "words") && !denseGridOf(last) ? undefined : NEW_SECTION_COUNT;
  if (!isWorksheet(project)) return { ...alike, style: last?.style, count };
  if (hasTerm(project)) return { kind: unusedKind(project), age: last?.age, level: last?.level };
  return list
    ? { kind: kindOf(valueAt(project, list.slice(0, 2))), words: valueAt(project, list) }
    : { ...alike, level: last?.level };
}

const nounFor = (section: Table): string => (takesKey(section, "cards") ? "card" : "puzzle");

/** A sheet of mazes or sudoku has no use for a list of words. */
const offersTerm = (project: Project): boolean =>
  isWorksheet(project) &&
  (hasTerm(project) || sectionsOf(project).some((section) => takesKey(section, "words")));

function FillPages(): JSX.Element | null {
  const { project } = useBook();
  const view = useView();
  if (!offersPageCount(project)) return null;
  return (
    <button
      type="button"
      class="add"
      onClick={() => view?.reveal(project, ["page", "count"], ["Paper"])}
    >
      Fill a number of pages…
    </button>
  );
}

export function PuzzlesPanel(): JSX.Element {
  const book = useBook();
  const view = useView();
  const sections = sectionsOf(book.project);
  const puzzles = book.maker.edition.value?.outline.puzzles ?? [];
  const printed = (index: number): number =>
    puzzles.filter((puzzle) => puzzle.section === index && puzzle.set === puzzles[0]?.set).length;
  const add = (): void => {
    book.choose(
      [],
      (project) => withItem(project, "section", newSection(project)),
      "A section was added.",
    );
    void view?.reveal(book.project, ["section", sections.length]);
  };
  return (
    <>
      {offersTerm(book.project) && <Term />}
      {sections.map((section, index) => (
        <Card
          key={index}
          list="section"
          count={sections.length}
          index={index}
          title={sectionLabel(book.project, index)}
          facts={printed(index) > 0 ? counted(printed(index), nounFor(section)) : ""}
        >
          <Section {...{ section, index }} />
        </Card>
      ))}
      <button type="button" class="add" onClick={add}>
        + Add a section of puzzles
      </button>
      <FillPages />
      <button
        type="button"
        class="add"
        onClick={() => book.choose([], withNewSeed, "All the puzzles are new.")}
      >
        Make new puzzles
      </button>
    </>
  );
}
