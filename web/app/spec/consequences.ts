/** Changes what follows from a change, so that the settings stay in step with each other. */

import { catalogue } from "../engine/library";
import {
  asList,
  asTable,
  isSame,
  isTable,
  oneOrList,
  type Path,
  type Project,
  type Table,
  type Value,
} from "../types";
import { textOf, textsIn } from "./files";
import { hasClass, withNamedRerolls } from "./names";
import { findSize, needsOwnSpine, rangeOf, sizeChoices } from "./printers";
import {
  choiceAt,
  isWorksheet,
  putBack,
  sectionsOf,
  setAside,
  valueAt,
  valuesOf,
  withValue,
} from "./project";
import { choiceNamed, keysOf, kindOf, schema } from "./schema";
import { withWording } from "./wording";

type Rule = (before: Project, after: Project) => Project;

/** This stands in until the user has looked the width up. It suits about 110 pages. */
const PLACEHOLDER_SPINE = "0.25in";
const MAX_TABLE = 25;
const SPINE = ["cover", "spine"];
/** The keys that finished art makes useless, for each side of the cover. */
const UNDER_ART = { front: ["layout", "badge", "picture", "puzzle"], back: ["blurb"] };
/** A maze's size and the keys that choose one by themselves. */
const MAZE_RIVALS = { size: ["level", "age"], level: ["size"], age: ["size"] };

function differs(before: Project, after: Project, path: Path): boolean {
  return !isSame(valueAt(before, path), valueAt(after, path));
}

function inEachSection(rule: (before: Project, after: Project, path: Path) => Project): Rule {
  return (before, after) => {
    const isSameList = sectionsOf(before).length === sectionsOf(after).length;
    const step = (project: Project, _: unknown, index: number): Project =>
      rule(isSameList ? before : project, project, ["section", index]);
    return sectionsOf(after).reduce(step, after);
  };
}

/** Sets keys aside while something holds, and puts them back when it ends. */
function asideWhile(
  holds: (project: Project) => boolean,
  tag: string,
  paths: (project: Project) => Path[],
): Rule {
  return (before, after) => {
    if (holds(before) === holds(after)) return after;
    const move = holds(after) ? setAside : putBack;
    return paths(after).reduce((project, path) => move(project, path, tag), after);
  };
}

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

/** Returns how many places of a section are left out. */
export function skippedCount(skip: Value | undefined): number {
  const places = asList(skip).flatMap((item) => {
    const [first = 1, last = first] =
      String(item)
        .match(/\d{1,5}/g)
        ?.map(Number) ?? [];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return new Set(places).size;
}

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
  if (!differs(before, after, ["book", "language"])) return after;
  const known = (catalogue().topics[String(choiceAt(after, ["book", "language"]))] ?? []).flat();
  let next = after;
  for (const words of [
    [...section, "words"],
    [...section, "trail", "words"],
  ]) {
    const topics = asList(valueAt(next, [...words, "topic"]));
    const kept = topics.filter((topic) => choiceNamed(topic, known));
    if (kept.length < topics.length)
      next = withValue(next, [...words, "topic"], oneOrList(kept) ?? known[0]);
  }
  return next;
});

/** Returns the one table that a section counts through or asks about. */
function tableOf(section: Table | undefined): number | undefined {
  const { count_by, times } = asTable(section?.trail);
  const [table, other] = asList(count_by ?? times);
  return typeof table === "number" && other === undefined ? table : undefined;
}

/** Sheets that practise one table in several ways go on to the next table together. */
const tablesStayInStep: Rule = (before, after) => {
  const [old, now] = [sectionsOf(before), sectionsOf(after)];
  const ways = (sections: Table[]): string =>
    sections.map(({ trail }) => Object.keys(asTable(trail))).join(";");
  const changed = now.findIndex((section, index) => tableOf(section) !== tableOf(old[index]));
  const [from, to] = [tableOf(old[changed]), tableOf(now[changed])];
  const isMoved = isSame(old.map(tableOf).sort(), now.map(tableOf).sort());
  if (!from || !to || isMoved || ways(old) !== ways(now)) return after;
  let next = after;
  old.forEach((section, index) => {
    const { count_by, start, end } = asTable(section.trail);
    const isOtherWay =
      (count_by === undefined) !== (asTable(old[changed]?.trail).count_by === undefined);
    const follows =
      isWorksheet(after) && isOtherWay && tableOf(section) === from && to >= 2 && to <= MAX_TABLE;
    if (index !== changed && !follows) return;
    const trail = ["section", index, "trail"];
    if (follows)
      next = withValue(next, [...trail, count_by === undefined ? "times" : "count_by"], to);
    if (start === undefined && Number(end) % from === 0)
      next = withValue(next, [...trail, "end"], (Number(end) / from) * to);
  });
  return next;
};

/** A spine belongs to the printer that it was looked up for. */
const spineSuitsPrinter: Rule = (before, after) => {
  if (valueAt(after, ["cover"]) === undefined) return after;
  const [old, now] = [before, after].map((project) =>
    String(choiceAt(project, ["print", "printer"])),
  );
  const isNewCover = valueAt(before, ["cover"]) === undefined;
  if (old === now && !isNewCover) return after;
  const next = setAside(after, SPINE, isNewCover ? "ingram" : old);
  return needsOwnSpine(next) ? putBack(next, SPINE, now, PLACEHOLDER_SPINE) : next;
};

const paperSuitsPrinter: Rule = (before, after) => {
  if (!differs(before, after, ["print"])) return after;
  const range = rangeOf(after);
  const paper = String(choiceAt(after, ["print", "paper"]));
  const isUsable = range?.papers.includes(paper) || differs(before, after, ["print", "paper"]);
  let next = isUsable ? after : withValue(after, ["print", "paper"]);
  if (!range && rangeOf(before))
    next = withValue(withValue(next, ["print", "binding"]), ["print", "bleed"]);
  const isUnfolded = valueAt(before, ["print", "booklet"]) && !valueAt(next, ["print", "booklet"]);
  return isUnfolded ? withValue(next, ["print", "flip"]) : next;
};

/** Puzzles follow from the page that they are sized for, so naming the old one keeps them. */
const puzzlesOutliveTrim: Rule = (before, after) => {
  const sizedFor = ["page", "sized_for"];
  if (!differs(before, after, ["page", "size"]) || differs(before, after, sizedFor)) return after;
  const original = valueAt(before, sizedFor) ?? choiceAt(before, ["page", "size"]);
  const size = choiceAt(after, ["page", "size"]);
  const letter = (one: unknown): boolean =>
    findSize(sizeChoices(undefined), one)?.value === "letter";
  const isOriginal = original === size || (letter(original) && letter(size));
  return withValue(after, sizedFor, isOriginal ? undefined : original);
};

/** The names of an earlier class must not stay behind in other keys. */
const namesSuitClass: Rule = (before, after) => {
  const source = (project: Project): unknown =>
    project.files[String(valueAt(project, ["worksheet", "roster"]))] ??
    JSON.stringify(valueAt(project, ["worksheet", "pupils"]));
  if (source(before) === source(after)) return after;
  const { roster, pupils, leave_out } = asTable(valueAt(after, ["worksheet"]));
  const text = textOf(after, String(roster)) ?? textsIn(pupils).join(" ");
  const isListed = (name: Value): boolean =>
    String(name)
      .replace(/ #\d+$/, "")
      .split(" ")
      .every((word) => text.includes(word));
  const next = withValue(withNamedRerolls(after, isListed), ["worksheet", "only"]);
  return withValue(next, ["worksheet", "leave_out"], oneOrList(asList(leave_out).filter(isListed)));
};

/** Returns the keys that fill in a student's name, or did so until they were set aside. */
function personalPaths(project: Project): Path[] {
  const inSections = sectionsOf(project).flatMap((_, index) =>
    ["heading", "shape", "reveal", "trail"].map((key) => ["section", index, key]),
  );
  const all = [["worksheet", "heading"], ["worksheet", "instructions"], ...inSections];
  return all.filter((path) => {
    const value = valueAt(project, path);
    return value === undefined || textsIn(value).some((text) => /\{(first_)?name\}/i.test(text));
  });
}

function bookOnlyPaths(): Path[] {
  const matter = keysOf(schema().properties?.matter).map(([key]) => ["matter", key]);
  return [...matter, ["insert"], ["cover"], ["book", "subtitle"]];
}

const RULES: Rule[] = [
  firstSectionIsNotMixed,
  mazeHasOneSize,
  placesStayWithinCount,
  numbersStayWithinBook,
  topicsSuitLanguage,
  tablesStayInStep,
  asideWhile(isWorksheet, "book", bookOnlyPaths),
  spineSuitsPrinter,
  paperSuitsPrinter,
  puzzlesOutliveTrim,
  asideWhile((project) => !hasClass(project), "class", personalPaths),
  namesSuitClass,
  ...Object.entries(UNDER_ART).map(([side, keys]): Rule => {
    const hasArt = (project: Project): boolean => valueAt(project, ["cover", side]) !== undefined;
    const rule = asideWhile(hasArt, "art", () => keys.map((key) => ["cover", key]));
    return (before, after) => (isTable(valueAt(after, ["cover"])) ? rule(before, after) : after);
  }),
  withWording,
];

export function withConsequences(before: Project, after: Project): Project {
  return RULES.reduce((project, rule) => rule(before, project), after);
}
