/** Lists the changes that might mend a fault, the likeliest first. None is offered before it is tried. */

import { catalogue } from "../../engine/library";
import { kindName, sectionLabel } from "../../spec/labels";
import {
  type Change,
  isHeading,
  isWorksheet,
  parsePath,
  sectionsOf,
  valueAt,
  withoutItem,
} from "../../spec/project";
import { kindOf, takesKey } from "../../spec/schema";
import { withKind } from "../../spec/switches";
import { asTable, type Fault, type Path, type Project } from "../../types";
import { type Candidate, clearing, drastic, otherChoices, setting } from "./candidate";
import { specificCandidates } from "./specific";

export type { Candidate };

/** These keys of a section, and of other tables, take room or set a limit. */
const IN_SECTION =
  "per_page facing list_columns size level age mix symbols variant grid shape reveal".split(" ");
const ELSEWHERE = [
  ["solutions", "per_page style"],
  ["page", "sized_for margin frame orientation single_sided"],
  ["worksheet", "per_sheet"],
  ["print", "booklet bleed binding paper"],
  ["style", "colour font theme"],
].flatMap(([table, keys]) =>
  String(keys)
    .split(" ")
    .map((key) => parsePath(`${table}.${key}`)),
);
const SMALLER_LARGE_TYPES = [16, 14];
const WORDS_PER_PUZZLE = [20, 12, 6];
/** A count is tried at a half, a quarter and a tenth. */
const DIVISORS = [2, 4, 10];
/** For a fault that names no section, this many are suspected. */
const MAX_SUSPECTED_SECTIONS = 8;

function sectionOf({ path }: Fault): Path | undefined {
  return path[0] === "section" && path.length > 1 ? path.slice(0, 2) : undefined;
}

/** Clears the key at fault, a key that holds it, or one beside it that the message names. Words stay. */
function ownKeys(project: Project, { path, message, help }: Fault): Candidate[] {
  const holders = path.map((_, index) => path.slice(0, path.length - index));
  const table = holders.find(isHeading) ?? [];
  const mentioned = [...`${message} ${help}`.matchAll(/`(\w+)`/g)].map(([, key]) => [
    ...table,
    String(key),
  ]);
  const isClearable = (one: Path): boolean =>
    typeof one.at(-1) === "string" && !isHeading(one) && !one.includes("words", 1);
  return [...holders, ...mentioned].filter(isClearable).flatMap((one) => clearing(project, one));
}

function inSection(project: Project, section: Path): Candidate[] {
  const table = asTable(valueAt(project, section));
  const at = (key: string): Path => [...section, key];
  const hasOwnWords = table.words !== undefined && !("topic" in asTable(table.words));
  const fewerWords = takesKey(table, "words_per_puzzle") ? WORDS_PER_PUZZLE : [];
  const isSharedOut = hasOwnWords && table.count === undefined && !isWorksheet(project);
  const withFewerWords = (count: number): Candidate => {
    const fewer = setting(project, at("words_per_puzzle"), count, hasOwnWords);
    return isSharedOut ? { ...fewer, label: `${fewer.label}, which can make more puzzles` } : fewer;
  };
  const keys = [...IN_SECTION, ...Object.keys(table)].filter((key) => key !== "words");
  return [
    ...otherChoices(project, at("per_page"), false),
    ...otherChoices(project, at("level"), true),
    ...fewerWords.map(withFewerWords),
    ...keys.flatMap((key) => clearing(project, at(key))),
  ];
}

/** Returns changes to other keys than the fault's own, those that are nearest to it first. */
function otherKeys(project: Project, fault: Fault): Candidate[] {
  const clear = (path: Path): Candidate[] => clearing(project, path);
  const section = sectionOf(fault);
  const promised = ["page", "large_print"];
  const smallerTypes = valueAt(project, promised) ? SMALLER_LARGE_TYPES : [];
  const elsewhere = [
    ...ELSEWHERE.flatMap(clear),
    setting(project, ["page", "size"], "letter", true),
    ...smallerTypes.map((size) => setting(project, promised, size, true)),
  ];
  if (section) return [...inSection(project, section), ...elsewhere];

  const table = fault.path.slice(0, 1);
  const beside =
    table.length === 0
      ? []
      : Object.keys(asTable(valueAt(project, table))).map((key) => [...table, key]);
  const suspects = sectionsOf(project).slice(0, MAX_SUSPECTED_SECTIONS);
  const inSections = suspects.flatMap((_, index) => inSection(project, ["section", index]));
  return [
    ...beside.flatMap(clear),
    ...elsewhere,
    ...inSections,
    ...(table.length > 0 ? clear(table) : []),
  ];
}

function lastResorts(project: Project, { path: [list, index] }: Fault): Candidate[] {
  if (typeof index !== "number") return [];
  const item = [String(list), index];
  const remove: Change = (current) => withoutItem(current, String(list), index);
  if (list !== "section") return [drastic("Remove this page", item, remove)];

  const section = asTable(valueAt(project, item));
  const counts = DIVISORS.map((divisor) => Math.floor(Number(section.count) / divisor));
  const found = counts
    .filter((count) => count > 0)
    .map((count) => setting(project, [...item, "count"], count, true));
  for (const { name } of section.words ? catalogue().kinds : []) {
    if (name === kindOf(section) || !takesKey({ kind: name }, "words")) continue;
    found.push(
      drastic(`Use these words for: ${kindName(name)}`, item, (current) =>
        withKind(current, index, name),
      ),
    );
  }
  found.push(...clearing(project, [...item, "words"], "Use ready-made words for now"));
  if (sectionsOf(project).length > 1) {
    found.push(drastic(`Remove the section “${sectionLabel(project, index)}”`, item, remove));
  }
  return found;
}

function forWarning(project: Project, fault: Fault): Candidate[] {
  const section = sectionOf(fault);
  const isUnused = fault.code === "unused-key";
  if (section && fault.path.includes("words") && (isUnused || fault.code === "lists-repeated")) {
    return clearing(project, [...section, "count"], "Make one puzzle for each list");
  }
  const own = ownKeys(project, fault).filter((one) => isUnused || !one.isDrastic);
  if (!section || fault.file) return own;
  return [
    ...own,
    ...otherChoices(project, [...section, "per_page"], false),
    ...clearing(project, ["page", "sized_for"], "Make new puzzles to suit this page size"),
  ];
}

function forError(project: Project, fault: Fault): Candidate[] {
  const key = fault.path.at(-1);
  const nearer =
    key === "level" || key === "per_page" ? otherChoices(project, fault.path, key === "level") : [];
  const others = otherKeys(project, fault);
  return [
    ...nearer,
    ...ownKeys(project, fault),
    ...others.filter((one) => !one.isDrastic),
    ...others.filter((one) => one.isDrastic),
    ...lastResorts(project, fault),
  ];
}

export function candidatesFor(project: Project, fault: Fault): Candidate[] {
  return [
    ...specificCandidates(project, fault),
    ...(fault.isError ? forError : forWarning)(project, fault),
  ];
}
