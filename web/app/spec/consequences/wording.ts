/** Makes a template's wording follow the choices. What the user typed is never touched. */

import { asList, asTable, isSame, type Path, type Project, type Table } from "../../types";
import { capitalised, trailName } from "../labels";
import { baseLanguage, languageOf } from "../languages";
import { isWorksheet, putBack, sectionsOf, setAside, valueAt, withValue } from "../project";
import { isSample } from "../samples";
import { kindOf } from "../schema";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert"];
const HEADING = ["worksheet", "heading"];
/** The one heading of a template, in an earlier release, that names a number. */
const SEVEN_TIMES = "The seven times table";
const TITLE = ["book", "title"];
const INSTRUCTIONS = ["worksheet", "instructions"];
/** These describe the puzzles, and have built-in phrases or need none. */
const DESCRIPTIONS = [HEADING, INSTRUCTIONS, ["book", "subtitle"], ["cover", "blurb"]];

/** A template's wording suits both kinds of English. */
const tongue = (project: Project): string => baseLanguage(languageOf(project));

function withoutSample(project: Project, path: Path): Project {
  return isSample(project, path) ? withValue(project, path) : project;
}

/** Returns what a section is about, as far as a heading might say it. */
function subject(section: Table | undefined): unknown {
  const operations = asTable(section?.trail ?? section?.questions).sums;
  return [kindOf(section), trailName(section), ...asList(operations).toSorted()];
}

function subjects(project: Project): string[] {
  return [
    ...new Set(sectionsOf(project).map((section) => JSON.stringify(subject(section)))),
  ].sort();
}

/** A description goes when its subject does, and comes back with it. */
function withDescription(before: Project, after: Project, path: Path): Project {
  const tag = (project: Project): string => `${tongue(project)} ${subjects(project)}`;
  const next = isSample(after, path) ? setAside(after, path, tag(before)) : after;
  const hasTable = valueAt(next, path.slice(0, 1)) !== undefined;
  return hasTable && valueAt(next, path) === undefined ? putBack(next, path, tag(after)) : next;
}

/** Without a title, the cover and the title page name the book's kind of puzzle in its language. */
function withBuiltInTitle(project: Project): Project {
  if (!isSample(project, TITLE)) return project;
  const next = withValue(project, TITLE);
  const hasTitlePage = !isWorksheet(project) && valueAt(next, ["matter", "title_page"]) !== false;
  return hasTitlePage ? withValue(next, ["matter", "title_page"], true) : next;
}

function withSectionTitle(before: Project, after: Project, index: number): Project {
  const path = ["section", index, "title"];
  const [old, now] = [before, after].map((project) => sectionsOf(project)[index]);
  if (!isSample(after, path) || old?.title !== now?.title) return after;
  const title = String(now?.title);
  if (LEVELS.includes(title.toLowerCase())) {
    if (isSame(old?.level, now?.level)) return after;
    return withValue(
      after,
      path,
      typeof now?.level === "string" ? capitalised(now.level) : undefined,
    );
  }
  return kindOf(old) === kindOf(now) || /\d$/.test(title) ? after : withValue(after, path);
}

export function withWording(before: Project, after: Project): Project {
  const isTranslated = tongue(before) !== tongue(after);
  let next = after;
  const trails = (project: Project): unknown => sectionsOf(project).map((section) => section.trail);
  if (valueAt(after, HEADING) === SEVEN_TIMES && !isSame(trails(before), trails(after))) {
    next = withValue(next, HEADING, "Times tables");
  }
  // A mixture is still a mixture with one kind more or less. Finishing shows its sample texts.
  const staysMixed = [before, after].every((one) => new Set(sectionsOf(one).map(kindOf)).size > 1);
  const hasNewSubject = !isSame(subjects(before), subjects(after));
  if (hasNewSubject && staysMixed && !isTranslated) {
    next = withDescription(before, next, INSTRUCTIONS);
  } else if (hasNewSubject || isTranslated) {
    next = withBuiltInTitle(
      DESCRIPTIONS.reduce((project, path) => withDescription(before, project, path), next),
    );
  }
  const indices = sectionsOf(after).map((_, index) => index);
  if (isTranslated) {
    const titles = indices.map((index) => ["section", index, "title"]);
    return [["worksheet", "fields"], ["cover", "badge"], ...titles].reduce(withoutSample, next);
  }
  if (indices.length !== sectionsOf(before).length) return next;
  return indices.reduce((project, index) => withSectionTitle(before, project, index), next);
}
