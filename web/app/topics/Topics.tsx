/** The topics that a key names, and the ways into the picker. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook, useSetting } from "../book/context";
import type { OpenBook } from "../book/openBook";
import { topics } from "../engine/library";
import { withTidiedList } from "../lists/places";
import { counted } from "../spec/labels";
import { isFirstFormat, languageOf } from "../spec/languages";
import { isWorksheet, setAside, valueAt, withValue } from "../spec/project";
import { kindOf } from "../spec/schema";
import { withShuffledTopics } from "../spec/switches";
import { tabbedTopics, topicLabel, topicsCalled } from "../spec/topics";
import { asList, oneOrList, type Path, type Project, type Topic } from "../types";
import { TopicPicker } from "./TopicPicker";

/** A worksheet without an age is for children, and this age knows nearly all of their words. */
const USUAL_SCHOOL_AGE = "10";
/** A child's sheet starts with this many of a topic's words for each year of their age. */
const WORDS_PER_YEAR = 2;

/** Returns the age of the section that a path lies in, or the one that it is taken to have. */
function ageAt(project: Project, path: Path): string | undefined {
  if (path[0] !== "section") return undefined;
  const age = valueAt(project, [...path.slice(0, 2), "age"]);
  if (age !== undefined) return String(age);
  return isWorksheet(project) ? USUAL_SCHOOL_AGE : "adult";
}

/** Puts a copy of some topics, which can be edited, in the place of a section's words. */
function makeOwn(book: OpenBook, words: Path, chosen: Topic[]): void {
  const names = chosen.length > 1 ? counted(chosen.length, "topic") : `“${chosen[0]?.title}”`;
  book.choose(
    [...words, "file"],
    (project) => withTidiedList(setAside(project, words), words, tabbedTopics(chosen)),
    `You now have your own copy of ${names}. Each puzzle uses a whole list.`,
  );
}

function OlderWords(): JSX.Element | null {
  const book = useBook();
  if (!isFirstFormat(book.project)) return null;
  const upgrade = (): void =>
    book.choose(
      ["format"],
      (project) => withValue(project, ["format"], 2),
      "The book now has the newest words, and new puzzles.",
    );
  return (
    <p class="hint">
      This book keeps the shorter lists that it was made with, so its words may repeat.{" "}
      <button type="button" class="link" onClick={upgrade}>
        Use the newest words, which makes new puzzles
      </button>
    </p>
  );
}

function Shuffle(): JSX.Element | null {
  const book = useBook();
  if (isFirstFormat(book.project)) return null;
  const shuffle = (): void =>
    book.choose([], withShuffledTopics, "The topics now come in another order.");
  return (
    <button type="button" class="link" onClick={shuffle}>
      Shuffle the topics
    </button>
  );
}

/** `path` leads to a `topic`. `unset` says what happens without one. */
export function Topics({ path, unset }: { path: Path; unset?: string }): JSX.Element {
  const book = useBook();
  const { value, choose } = useSetting(path);
  const [isOpen, setOpen] = useState(false);
  const language = languageOf(book.project);
  const age = ageAt(book.project, path);
  const names = asList(value).map(String);
  const onChange = (next: string[]): void => choose(oneOrList(next));
  const words = path.slice(0, -1);
  const isEditable = words.at(-1) === "words";
  const chosen = (name: string): Topic[] => {
    const suited = topicsCalled(topics(language, age), name);
    return suited.length > 0 ? suited : topicsCalled(topics(language), name);
  };
  const edit = (some: Topic[]): void => {
    setOpen(false);
    makeOwn(book, words, some);
  };
  return (
    <div class="topics">
      {names.length === 0 && unset && <p>{unset}</p>}
      <ul class="chips" aria-label="Chosen topics">
        {names.map((name) => {
          const label = topicLabel(topics(language), name);
          const count = chosen(name).length;
          return (
            <li key={name}>
              <button
                type="button"
                aria-label={`Remove ${label}`}
                onClick={() => onChange(names.filter((other) => other !== name))}
              >
                {label} {count > 1 && `(${count} topics)`} ✕
              </button>
            </li>
          );
        })}
      </ul>
      <div class="buttons">
        <button type="button" onClick={() => setOpen(true)}>
          Choose topics…
        </button>
        {isEditable && names.some((name) => chosen(name).length > 0) && (
          <button
            type="button"
            class="link"
            onClick={() => edit([...new Set(names.flatMap(chosen))])}
          >
            Edit a copy of these words
          </button>
        )}
      </div>
      {isEditable && value === undefined && <Shuffle />}
      {isEditable && <OlderWords />}
      {isOpen && (
        <TopicPicker
          age={age}
          selection={{ names, onChange }}
          edit={isEditable ? { label: "Edit a copy", run: (topic) => edit([topic]) } : undefined}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

/** Fills a list of the user's own from a topic. */
export function StartFromTopic({ words }: { words: Path }): JSX.Element {
  const book = useBook();
  const [isOpen, setOpen] = useState(false);
  const firstAge = ageAt(book.project, words);
  // An age that was picked for the words suits the grid too.
  const withAge = (project: Project, age: string | undefined): Project =>
    age && age !== firstAge ? withValue(project, [...words.slice(0, 2), "age"], age) : project;
  const run = (topic: Topic, age: string | undefined): void => {
    setOpen(false);
    const count = WORDS_PER_YEAR * Number.parseInt(age ?? "", 10) || topic.words.length;
    const first = topic.words.slice(0, count);
    const needsClues = kindOf(valueAt(book.project, words.slice(0, 2))) === "crossword";
    const lines = first.map(({ text, clue }) => (needsClues ? `${text}: ${clue}\n` : `${text}\n`));
    book.choose(
      [...words, "file"],
      (project) => withAge(withTidiedList(setAside(project, words), words, lines.join("")), age),
      `You now have ${counted(first.length, "word")} from “${topic.title}”, enough for one sheet. Change any of them.`,
    );
  };
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        Start from a ready-made topic…
      </button>
      {isOpen && (
        <TopicPicker
          age={firstAge}
          edit={{ label: "Use these words", run }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
