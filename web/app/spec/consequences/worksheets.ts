import { asList, asTable, oneOrList, type Path, type Project, type Value } from "../../types";
import { textOf, textsIn } from "../files";
import { ABILITY_KEYS, hasClass, withNamedRerolls } from "../names";
import { isWorksheet, sectionsOf, valueAt, withValue } from "../project";
import { keysOf, schema } from "../schema";
import { asideWhile, differs, type Rule } from "./rule";

/** The names of an earlier class must not stay behind in other keys. */
const namesSuitClass: Rule = (before, after) => {
  const source = (project: Project): unknown =>
    project.files[String(valueAt(project, ["worksheet", "roster"]))] ??
    JSON.stringify(valueAt(project, ["worksheet", "pupils"]));
  if (source(before) === source(after) && !differs(before, after, ["worksheet", "sheet"]))
    return after;
  const sheet = asTable(valueAt(after, ["worksheet"]));
  const text = textOf(after, String(sheet.roster)) ?? textsIn(sheet.pupils).join(" ");
  const isListed = (name: Value): boolean =>
    String(name)
      .replace(/ #\d+$/, "")
      .split(" ")
      .every((word) => text.includes(word));
  let next = withValue(withNamedRerolls(after, isListed), ["worksheet", "only"]);
  // A workbook cannot be searched here. The library warns of a name that it lacks.
  for (const key of text ? ["leave_out", ...ABILITY_KEYS] : ["leave_out"])
    next = withValue(next, ["worksheet", key], oneOrList(asList(sheet[key]).filter(isListed)));
  return next;
};

/** Returns the keys that fill in a student's name, or did so until they were set aside. */
function personalPaths(project: Project): Path[] {
  const inSections = sectionsOf(project).flatMap((_, index) =>
    ["heading", "shape", "reveal", "trail", "message"].map((key) => ["section", index, key]),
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

export const WORKSHEET_RULES = [
  asideWhile(isWorksheet, "book", bookOnlyPaths),
  asideWhile((project) => !hasClass(project), "class", personalPaths),
  namesSuitClass,
];
