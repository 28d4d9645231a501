/** What becomes of a click that led to an error, or that would replace puzzles. */

import { type Builder, type Fix, findRepair, labelOf } from "../problems/search";
import { wordingOf } from "../problems/wording";
import { sectionLabel } from "../spec/labels";
import type { Fault, Outcome, Outline, Path, Project } from "../types";

export interface Choice {
  /** The key that was chosen, which a repair must leave alone. */
  path: Path;
  said: string | undefined;
  before: Project;
  /** The pages that the user was looking at. */
  outline: Outline | undefined;
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
  /** The book that the user gets if they agree. */
  project: Project;
}

export type Verdict =
  | { to: "repair"; project: Project; said: string }
  | { to: "ask"; question: Question }
  | { to: "refuse"; said: string };

/** A click in one of these tables, or on one of these keys of a section, is not meant to replace puzzles. */
const KEEPING_TABLES = [
  "page",
  "print",
  "style",
  "matter",
  "cover",
  "solutions",
  "insert",
  "format",
];
const KEEPING_KEYS = ["skip", "reroll", "mix", "pictures"];
const LIST_KEYS = ["words", "bank", "questions", "given", "roster", "column"];
const INCOMPLETE_CODES = ["too-few-words", "no-clue"];
const MAX_NAMED_SECTIONS = 3;
const ART_CODES = ["proportions", "low-resolution"];

/** What is wrong with a file that the user is bringing in is theirs to see and to settle. */
export function isAboutOwnFile({ code, path, file }: Fault, choice: Choice): boolean {
  if (code === "encoding") return false;
  // The box for a bank appears only once such a kind or style is chosen.
  if (code === "no-bank" || code === "no-texts") return choice.path[0] === "section";
  // Words that a new kind finds too few or without clues stay in sight, to be completed.
  if (INCOMPLETE_CODES.includes(code) && choice.path.at(-1) === "kind") return true;
  const isInList = file !== null || path.some((step) => LIST_KEYS.includes(String(step)));
  const isListChosen = ["file", "roster", "columns"].includes(String(choice.path.at(-1)));
  return (
    (isListChosen && isInList) || (ART_CODES.includes(code) && choice.path.join() === path.join())
  );
}

/** Returns a question if the click would cost puzzles that the user may already have approved. */
export function askIfReplacing(choice: Choice, fix: Fix, reason = ""): Verdict | undefined {
  const [table, , key] = choice.path;
  const isMeantToKeep =
    KEEPING_TABLES.includes(String(table)) || KEEPING_KEYS.includes(String(key));
  const kept = new Set(fix.outline.puzzles.map((puzzle) => puzzle.fingerprint));
  const lost = choice.outline?.puzzles.filter((puzzle) => !kept.has(puzzle.fingerprint)) ?? [];
  // "Another" and "Leave out" take away one place, in every student's set at most.
  const expected = table === "section" ? Math.max(1, fix.outline.pupils.length) : 1;
  if (!isMeantToKeep || lost.length <= expected) return undefined;
  const sections = new Set(lost.map(({ section }) => `“${sectionLabel(choice.before, section)}”`));
  const where = sections.size <= MAX_NAMED_SECTIONS ? ` in ${[...sections].join(" and ")}` : "";
  const also =
    fix.steps.length > 0 ? `${reason} This would mend that: ${labelOf(fix.steps)}. ` : "";
  const title = "This would replace some of your puzzles";
  const text = `${also}With that change, ${lost.length} of your puzzles${where} would be replaced by new ones.`;
  return {
    to: "ask",
    question: { title, text, yes: "Go ahead", no: "Keep my puzzles", project: fix.project },
  };
}

/** Returns nothing if the error was there before the click, and so is not the click's. */
export async function judgeError(
  trials: Builder,
  project: Project,
  error: Fault,
  choice: Choice,
  before: Promise<Outcome> | undefined,
): Promise<Verdict | undefined> {
  if (before && !(await before).outline) return undefined;
  const { headline, detail, cause } = wordingOf(project, error);
  const gentle = await findRepair(trials, project, error, choice.path, false);
  if (gentle) {
    const done = gentle.steps.map((step) => step.done).join(" ");
    const said = `${choice.said ?? ""} To make that work: ${done}`.trim();
    return (
      askIfReplacing(choice, gentle, cause || headline) ?? {
        to: "repair",
        project: gentle.project,
        said,
      }
    );
  }
  const drastic = await findRepair(trials, project, error, choice.path, true);
  if (!drastic) {
    return {
      to: "refuse",
      said: `That choice does not work with this book, so nothing was changed. ${detail || headline}`,
    };
  }
  const title = "That choice needs another change";
  return {
    to: "ask",
    question: {
      title,
      text: detail || headline,
      yes: labelOf(drastic.steps),
      no: "Cancel",
      project: drastic.project,
    },
  };
}
