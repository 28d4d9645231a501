import { isTable, type Project } from "../../types";
import { findSize, needsOwnSpine, rangeOf, sizeChoices } from "../printers";
import { choiceAt, putBack, setAside, valueAt, withValue } from "../project";
import { asideWhile, differs, type Rule } from "./rule";

/** This stands in until the user has looked the width up. It suits about 110 pages. */
const PLACEHOLDER_SPINE = "0.25in";
const SPINE = ["cover", "spine"];
/** The keys that finished art makes useless, for each side of the cover. */
const UNDER_ART = { front: ["layout", "badge", "picture", "puzzle"], back: ["blurb"] };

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

function artHidesKeys([side, keys]: [string, string[]]): Rule {
  const hasArt = (project: Project): boolean => valueAt(project, ["cover", side]) !== undefined;
  const rule = asideWhile(hasArt, "art", () => keys.map((key) => ["cover", key]));
  return (before, after) => (isTable(valueAt(after, ["cover"])) ? rule(before, after) : after);
}

export const PRINTING_RULES = [
  spineSuitsPrinter,
  paperSuitsPrinter,
  puzzlesOutliveTrim,
  ...Object.entries(UNDER_ART).map(artHidesKeys),
];
