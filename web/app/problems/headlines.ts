/** The first line of each kind of fault, by its code. `$` stands for the setting's label. */

import type { Fault } from "../types";

const BY_HEADLINE: Record<string, string> = {
  "$ cannot be used as it is.": "bad-value wrong-type unknown-value missing-key isbn",
  "$ does not go with another choice.": "conflict",
  "$ has no effect at the moment.": "unused-key",
  "This book has a setting that puzzlebook does not know.": "unknown-key",
  "The book's settings have a typing slip. It can be corrected in the spec view.": "syntax",
  "This book was made with a newer version of puzzlebook.": "format",
  "This is more than puzzlebook can handle.": "limit file-size",
  "A file is missing.": "unreadable-file no-such-file no-such-page write",
  "This file's letters could not be read.": "encoding",
  "This file cannot be used.":
    "bad-file bad-font bad-picture bad-shape bad-theme empty-shape markdown",

  "This list can be read in more than one way. Which do you mean?": "ambiguous-list",
  "This spreadsheet has several tabs. Which do you mean?": "sheets-ignored no-sheet",
  "Please say what each column of the list holds.": "no-column column-unused",
  "Part of the list was left out.": "row-skipped ambiguous-words",
  "Please check how the list was read.":
    "row-kept words-doubtful hidden-rows list-missing digit-replaced",
  "The class list needs a look.": "bad-roster level-ignored print-ignored",
  "The words need a look.":
    "bad-word no-clue typed-gap other-gap mirrored-words sign-left-out script too-few-words",
  "Two entries mean the same, so a puzzle would have two answers.": "same-meaning",
  "Some letters of the message are already filled in.": "message-letters",
  "A text is too short to make a good puzzle.": "text-too-short",
  "In this language, cryptograms need texts of your own. Type or paste them under “Texts”.":
    "no-texts",
  "The caller's list will not be printed.": "no-callers-list",
  "Some puzzles will have the same list of words.": "lists-repeated",
  "Some of your words are in no puzzle.": "words-left-over",
  "Some words come more than once.": "words-repeated",
  "These topics are written for adults.": "topic-for-adults",
  "A word that you left out came up by chance.": "banned-word",
  "Some puzzles will have the same note.": "notes-repeated",
  "One puzzle gives away another's answers.": "answers-given-away",
  "Some groups have no level of their own yet. Levels are chosen under “What each group gets”.":
    "groups-unknown",
  "The sheets are fine to print, but these choices allow few different puzzles.":
    "puzzle-shared sheet-displaced",
  "This picture does not suit this puzzle.": "unsuitable-picture",
  "Some words have no picture.": "no-picture",
  "This needs more pictures.": "too-few-pictures",
  "Some pictures will come more than once.": "pictures-repeated",
  "Some puzzles have another level than you chose.": "other-level",
  "This volume may repeat puzzles of the others.": "volume-repeats",
  "The questions need a look.": "bad-question",
  "One of your own puzzles needs a look.": "bad-puzzle beyond-expert repeated-puzzle",
  "In this language, these puzzles need a few thousand words of your own. Add them under “What fills the grids”.":
    "no-bank",
  "Your bank has too few words to fill these grids.": "bank-too-small",
  "A word does not fit into the crossword.": "cannot-cross",
  "A rude word came up by chance.": "blocked-word",
  "Some characters cannot be printed.": "missing-character",

  "This does not fit on the page.": "no-room text-too-long",
  "This would be too small to print.": "too-fine trail-too-fine thin-line",
  "Some type would be smaller than the large print that you asked for.": "large-print",
  "Some mazes were made smaller to fit the page.": "maze-shrunk",
  "This will be rather small on paper.": "narrow-corridor small-cells small-type",
  "The puzzle is too small for what it must hold.": "shape-lost trail-too-long words-do-not-fit",
  "The hidden message does not fill the grid.": "message-too-short many-stars",
  "There are not enough different puzzles with these choices.": "too-few-mazes too-few-puzzles",
  "No puzzle was found with these choices.":
    "no-puzzle-found too-many-loops unproven level-out-of-reach",
  "The puzzles do not grow harder quite as planned.": "difficulty-missed section-easier flat-stars",
  "Please check how your picture came out.":
    "picture-simplified shape-doubtful picture-doubtful specks-dropped cropped no-profile",
  "This picture is too small to print sharply.": "low-resolution",
  "The cover promises larger type than the book has.": "size-claimed",
  "This picture was enlarged a little, which will hardly show.": "enlarged",
  "This picture has the wrong shape for the cover.": "proportions",
  "The title would be hard to read.": "contrast",

  "The printer does not take this number of pages.": "page-count",
  "The printer does not offer this.": "trim paper",
  "The printer may refuse these pages.":
    "margin ink-in-margin pale-tint colour-ink tinted-text blank-pages last-page interactive",
  "Please check the cover.": "spine no-spine-text cover-text barcode no-barcode headline",
  "The printer will ask about this.": "model-written",
};

export const HEADLINES = new Map(
  Object.entries(BY_HEADLINE).flatMap(([headline, codes]) =>
    codes.split(" ").map((code) => [code, headline]),
  ),
);

export function headlineOf({ code, path }: Fault, label: string): string {
  if (code === "unused-key" && path.includes("words", 1)) return "Not all of your words are used.";
  if (code === "pale-tint" && path[0] === "cover") return "This colour was made a little darker.";
  return (HEADLINES.get(code) ?? "Please check this.").replace("$", () =>
    label ? `“${label}”` : "One of the settings",
  );
}
