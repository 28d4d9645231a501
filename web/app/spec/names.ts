/** Students' names: where a project holds them, and how to take them out or hand them on. */

import { parseSpec } from "../engine/library";
import { asList, asTable, isSame, type Project, type Table, type Value } from "../types";
import { extensionOf, freeName, nameFor, textOf, toBytes, withoutUnusedFiles } from "./files";
import { sectionsOf, valueAt, withFiles, withValue, withValues } from "./project";
import { isSampleFile, sampleClass } from "./samples";

/** The keys of `[worksheet]` that name students for other puzzles than the rest get. */
export const ABILITY_KEYS = ["easier_for", "harder_for"];
/** The keys of `[worksheet]` that give a class list or say how it is read. */
export const CLASS_KEYS = [
  "roster",
  "pupils",
  "only",
  "leave_out",
  ...ABILITY_KEYS,
  "column",
  "sheet",
  "header",
  "separator",
  "hidden_rows",
  "skip_rows",
  "encoding",
];
const NAMING_KEYS = `roster|pupils|only|leave_out|${ABILITY_KEYS.join("|")}|reroll`;
const NAMING_ASIDE = new RegExp(`^worksheet\\.(${NAMING_KEYS})|\\.reroll`);
const NAMING_LINE = new RegExp(`^\\s*(\\w+\\.)?(${NAMING_KEYS})\\b.*$`, "gim");

export interface ClassList {
  keys: Table;
  bytes?: Uint8Array;
}

export function hasClass(project: Project): boolean {
  const { roster, pupils } = asTable(valueAt(project, ["worksheet"]));
  return roster !== undefined || pupils !== undefined;
}

/** Returns the project's own class, which the sample class is not. */
export function classOf(project: Project): ClassList | null {
  const sheet = asTable(valueAt(project, ["worksheet"]));
  if (!hasClass(project) || isSampleFile(project, sheet.roster)) return null;
  const keys = [...CLASS_KEYS, "groups"].filter((key) => key !== "only" && key in sheet);
  return {
    keys: Object.fromEntries(keys.map((key) => [key, sheet[key]])),
    bytes: project.files[String(sheet.roster)],
  };
}

/** Keeps only those replaced puzzles of single students that `isWanted` accepts the name of. */
export function withNamedRerolls(project: Project, isWanted: (name: string) => boolean): Project {
  let next = project;
  sectionsOf(project).forEach(({ reroll }, index) => {
    const kept = asList(reroll).filter((item: Value) => {
      const { pupil } = asTable(item);
      return typeof pupil !== "string" || isWanted(pupil);
    });
    if (kept.length === asList(reroll).length) return;
    next = withValue(next, ["section", index, "reroll"], kept.length > 0 ? kept : undefined);
  });
  return next;
}

/** Replaces the class with another, or with the sample class. */
export function withClass(project: Project, list: ClassList | null): Project {
  const [sampleName, sampleText] = sampleClass();
  const { keys, bytes } = list ?? { keys: { roster: sampleName }, bytes: toBytes(sampleText) };
  const cleared = Object.fromEntries(CLASS_KEYS.map((key) => [key, undefined]));
  const base = withoutUnusedFiles(withValue(project, ["worksheet", "roster"], ""));
  const roster =
    bytes && (list ? nameFor(base, String(keys.roster)) : freeName(base, "class", ".csv"));
  const next = withValues(base, ["worksheet"], { ...cleared, copies: undefined, ...keys, roster });
  return withNamedRerolls(roster ? withFiles(next, { [roster]: bytes }) : next, () => false);
}

/** Whether an earlier volume that the project holds has a class list. */
function avoidsClassSet(project: Project): boolean {
  const specs = Object.keys(project.files).filter((name) => extensionOf(name) === "toml");
  return specs.some((name) => hasClass({ ...project, spec: textOf(project, name) ?? "" }));
}

/** Returns the project with the sample class for its own, and with no name left in it. */
export function withoutNames(project: Project): Project {
  const aside = Object.entries(project.aside).filter(([key]) => !NAMING_ASIDE.test(key));
  let next = withoutUnusedFiles({ ...project, aside: Object.fromEntries(aside) });
  if (parseSpec(next.spec) === null) next = { ...next, spec: next.spec.replace(NAMING_LINE, "") };
  else if (classOf(next)) next = withClass(next, null);
  if (avoidsClassSet(next)) next = withValue(next, ["book", "avoid"]);
  return withoutUnusedFiles(next);
}

/** Lists the choices that go with the names, in words that name nobody. */
export function choicesByName(project: Project): string[] {
  const sheet = asTable(valueAt(project, ["worksheet"]));
  const rerolls = sectionsOf(project).flatMap(({ reroll }) => asList(reroll));
  const choices: [label: string, items: Value[]][] = [
    ["students with easier puzzles", asList(sheet.easier_for)],
    ["students with harder puzzles", asList(sheet.harder_for)],
    ["rows left out", [...asList(sheet.leave_out), ...asList(sheet.skip_rows)]],
    ["replaced puzzles", rerolls.filter((item) => typeof asTable(item).pupil === "string")],
  ];
  return choices
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `${label} (${items.length})`);
}

/** No name is kept, so choices count as made again once there are as many of each as before. */
export function stillLost(lost: string[] | undefined, project: Project): string[] | undefined {
  return isSame(lost, choicesByName(project)) ? undefined : lost;
}

export function hasNames(project: Project): boolean {
  const hasNamesAside = Object.entries(project.aside).some(
    ([key, value]) => /^worksheet\.(pupils|roster)/.test(key) && !isSampleFile(project, value),
  );
  return classOf(project) !== null || hasNamesAside || withoutNames(project).spec !== project.spec;
}

/** Returns what a spec calls each student. Namesakes are numbered, and so are sheets without names. */
export function pupilLabels(names: string[]): (string | number)[] {
  return names.map((name, index) => {
    if (name === "") return index + 1;
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    const isShared = earlier > 0 || names.lastIndexOf(name) > index;
    return isShared ? `${name} #${earlier + 1}` : name;
  });
}
