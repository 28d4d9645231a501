/** What follows within the sections. */

import { topics } from "../../engine/library";
import { asList, asTable, oneOrList, type Path, type Project, type Value } from "../../types";
import { baseLanguage, isFirstFormat, LANGUAGE, languageOf } from "../languages";
import { skippedCount } from "../places";
import {
  isWorksheet,
  putBack,
  sectionsOf,
  setAside,
  valueAt,
  valuesOf,
  withValue,
} from "../project";
import { kindOf, takesKey } from "../schema";
import { denseGridOf } from "../styles";
import { topicsCalled } from "../topics";
import { differs, inEachSection, type Rule } from "./rule";

/** A maze's size and the keys that choose one by themselves. */
const MAZE_RIVALS = { size: ["level", "age"], level: ["size"], age: ["size"] };

const CARDS_PER_PAGE = 4;

const firstSectionIsNotMixed: Rule = (_, after) => withValue(after, ["section", 0, "mix"]);

const mazeHasOneSize = inEachSection((before, after, section) => {
  if (kindOf(valueAt(after, section)) !== "maze") return after;
  const isNew = (key: string): boolean =>
    valueAt(after, [...section, key]) !== undefined && differs(before, after, [...section, key]);
  const [, rivals = []] = Object.entries(MAZE_RIVALS).find(([key]) => isNew(key)) ?? [];
  return rivals.reduce((project, key) => setAside(project, [...section, key]), after);
});

function placeWithin(item: Value, count: number): Value[] {
  const [first = 0, last = first] =
    String(asTable(item).place ?? item)
      .match(/\d+/g)
      ?.map(Number) ?? [];
  if (first > count) return [];
  return [last > count ? `${first}-${count}` : item];
}

const placesStayWithinCount = inEachSection((before, after, section) => {
  const count = valueAt(after, [...section, "count"]);
  if (typeof count !== "number" || !differs(before, after, [...section, "count"])) return after;
  let next = after;
  for (const path of [
    [...section, "reroll"],
    [...section, "skip"],
  ]) {
    const kept = asList(valueAt(next, path)).flatMap((item) => placeWithin(item, count));
    next = withValue(next, path, kept.length > 0 ? kept : undefined);
  }
  return next;
});

const numbersStayWithinBook: Rule = (before, after) => {
  const total = (project: Project): number =>
    sectionsOf(project).reduce(
      (sum, { count, skip }) => sum + Number(count) - skippedCount(skip),
      0,
    );
  const last = total(after);
  if (!(last >= 1 && last < total(before))) return after;
  const inserts = asList(valuesOf(after).insert).map((_, index) => [
    "insert",
    index,
    "place",
    "after",
  ]);
  const isBeyond = (path: Path): boolean => Number(valueAt(after, path)) > last;
  return [...inserts, ["cover", "puzzle"]]
    .filter(isBeyond)
    .reduce((project, path) => withValue(project, path, last), after);
};

const topicsSuitLanguage = inEachSection((before, after, section) => {
  const language = languageOf(after);
  if (baseLanguage(languageOf(before)) === baseLanguage(language)) return after;
  const withKnown = (project: Project, path: Path, otherwise?: string): Project => {
    const names = asList(valueAt(project, path));
    const kept = names.filter((name) => topicsCalled(topics(language), String(name)).length > 0);
    return kept.length < names.length
      ? withValue(project, path, oneOrList(kept) ?? otherwise)
      : project;
  };
  // A trail cannot do without its words.
  const next = withKnown(after, [...section, "trail", "words", "topic"], "children");
  return withKnown(next, [...section, "words", "topic"]);
});

/** Plain English was British in the first format. */
const englishStaysBritish: Rule = (before, after) => {
  const isUpgraded = isFirstFormat(before) && !isFirstFormat(after);
  const isPlain = (valueAt(after, LANGUAGE) ?? "en") === "en";
  return isUpgraded && isPlain ? withValue(after, LANGUAGE, "en-GB") : after;
};

/** A criss-cross has no size or bank, and a dense grid cannot do without its clues. */
const keysSuitStyle = inEachSection((before, after, section) => {
  const [then, now] = [before, after].map((project) => valueAt(project, section));
  if (kindOf(now) !== "crossword" || !denseGridOf(then) === !denseGridOf(now)) return after;
  const [dense, loose] = [
    ["size", "bank"],
    ["clues", "picture"],
  ];
  const [gone, back] = denseGridOf(now) ? [loose, dense] : [dense, loose];
  const next = gone.reduce((project, key) => setAside(project, [...section, key], "style"), after);
  return back.reduce((project, key) => putBack(project, [...section, key], "style"), next);
});

/** Questions take the place of words, and of the keys that say how words are used. */
const questionsReplaceWords = inEachSection((before, after, section) => {
  const asks = (project: Project): boolean =>
    valueAt(project, [...section, "questions"]) !== undefined;
  if (asks(before) === asks(after)) return after;
  const keys = ["words", "picture", "without", "match_to", "call", "squares"].filter((key) =>
    takesKey(valueAt(after, section), key),
  );
  const move = asks(after) ? setAside : putBack;
  return keys.reduce((project, key) => move(project, [...section, key], "questions"), after);
});

/** Pictures take the place of words, and of the keys that would leave them unprinted. */
const picturesReplaceWords = inEachSection((before, after, section) => {
  const shows = (project: Project): boolean =>
    takesKey(valueAt(project, section), "words") &&
    valueAt(project, [...section, "picture"]) !== undefined;
  if (shows(before) === shows(after) || valueAt(after, [...section, "questions"])) return after;
  const keys = ["words", "list", "clues", "match_to", "call", "squares"].filter((key) =>
    takesKey(valueAt(after, section), key),
  );
  const move = shows(after) ? setAside : putBack;
  return keys.reduce((project, key) => move(project, [...section, key], "pictures"), after);
});

/** Only numbers count in steps, and only letters have capitals. */
const keysSuitLabels = inEachSection((before, after, section) => {
  if (
    !takesKey(valueAt(after, section), "labels") ||
    !differs(before, after, [...section, "labels"])
  )
    return after;
  const hasLetters = valueAt(after, [...section, "labels"]) === "letters";
  const [gone, back] = hasLetters ? ["count_by", "letters"] : ["letters", "count_by"];
  return putBack(setAside(after, [...section, gone], "labels"), [...section, back], "labels");
});

/** Cards are small, and have a count of their own, so what suited other puzzles waits for them. */
const cardsSharePages = inEachSection((before, after, section) => {
  const isCards = (project: Project): boolean => kindOf(valueAt(project, section)) === "bingo";
  if (!isWorksheet(after) || isCards(before) === isCards(after)) return after;
  const [from, to] = isCards(after) ? ["puzzles", "cards"] : ["cards", "puzzles"];
  const swapped = (project: Project, key: string, usual?: Value): Project =>
    putBack(setAside(project, [...section, key], from), [...section, key], to, usual);
  return swapped(swapped(after, "count"), "per_page", isCards(after) ? CARDS_PER_PAGE : undefined);
});

export const SECTION_RULES = [
  questionsReplaceWords,
  cardsSharePages,
  keysSuitStyle,
  picturesReplaceWords,
  keysSuitLabels,
  firstSectionIsNotMixed,
  mazeHasOneSize,
  placesStayWithinCount,
  numbersStayWithinBook,
  topicsSuitLanguage,
  englishStaysBritish,
];
