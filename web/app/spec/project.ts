/** Reads and changes a project. Each change returns a new one. */

import { editSpec, parseSpec } from "../engine/library";
import {
  asList,
  asTable,
  type Edit,
  type Files,
  isTable,
  type Path,
  type Project,
  type Table,
  type Value,
} from "../types";
import { choiceNamed, choicesOf, nodeAt } from "./schema";

export const SPEC_NAME = "book.toml";
export type Change = (project: Project) => Project;

export function newProject(spec: string, files: Files = {}): Project {
  return { spec, files, aside: {} };
}

/** A spec that is not TOML has no values. */
export function valuesOf(project: Project): Table {
  return parseSpec(project.spec) ?? {};
}

export function valueAt(project: Project, path: Path): Value | undefined {
  let value: Value | undefined = valuesOf(project);
  for (const step of path) {
    value = typeof step === "number" ? asList(value)[step] : asTable(value)[step];
  }
  return value;
}

/** Returns a key's choice as the schema spells it, or its default. */
export function choiceAt(project: Project, path: Path): Value | undefined {
  const node = nodeAt(valuesOf(project), path) ?? {};
  const value = valueAt(project, path) ?? node.default;
  return choiceNamed(value, choicesOf(node)) ?? value;
}

/** A spec without sections has the default one. */
export function sectionsOf(project: Project): Table[] {
  const given = asList(valuesOf(project).section).map(asTable);
  return given.length > 0 ? given : [{}];
}

export function isWorksheet(project: Project): boolean {
  return valuesOf(project).worksheet !== undefined;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}

export function parsePath(dotted: string): Path {
  return dotted.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

/** Whether a path leads to a table with a heading of its own, which may stay empty. */
export function isHeading(path: Path): boolean {
  return path.length <= 1 || (path.length === 2 && typeof path[1] === "number");
}

function edited(project: Project, edit: Edit): Project {
  return { ...project, spec: editSpec(project.spec, [edit]) };
}

/** Without a value this removes the key, and with it an inner table or list that is left empty. */
export function withValue(project: Project, path: Path, value?: Value): Project {
  const next = edited(project, { path, value });
  const parent = path.slice(0, -1);
  const rest = valueAt(next, parent);
  const isEmpty = typeof rest === "object" && Object.keys(rest).length === 0;
  return isEmpty && !isHeading(parent) ? withValue(next, parent) : next;
}

export function withValues(project: Project, path: Path, values: Table): Project {
  let next = project;
  for (const [key, value] of Object.entries(values)) next = withValue(next, [...path, key], value);
  return next;
}

export function withFiles(project: Project, added: Files): Project {
  return { ...project, files: { ...project.files, ...added } };
}

/** A path can have several values aside, such as one for each kind of puzzle. A tag tells them apart. */
export function asideKey(path: Path, tag = ""): string {
  return path.join(".") + (tag && `@${tag}`);
}

export function withAside(project: Project, key: string, value?: Value): Project {
  const { [key]: _, ...aside } = project.aside;
  return { ...project, aside: value === undefined ? aside : { ...aside, [key]: value } };
}

/** Takes a value out of the spec, and remembers it. */
export function setAside(project: Project, path: Path, tag = ""): Project {
  const value = valueAt(project, path);
  if (value === undefined) return project;
  return withAside(withValue(project, path), asideKey(path, tag), value);
}

/** Puts back a value that was set aside, or else the `usual` one. */
export function putBack(project: Project, path: Path, tag = "", usual?: Value): Project {
  const key = asideKey(path, tag);
  const value = project.aside[key] ?? usual;
  return value === undefined ? project : withAside(withValue(project, path, value), key);
}

/** Makes what is aside follow the tables of a list. `order` has the old index of each table. */
function withAsideInOrder(project: Project, list: string, order: number[]): Project {
  const aside: Project["aside"] = {};
  for (const [key, value] of Object.entries(project.aside)) {
    const [, name, index, rest] = /^(\w+)\.(\d+)(.*)$/s.exec(key) ?? [];
    const moved = order.indexOf(Number(index));
    if (name !== list) aside[key] = value;
    else if (moved >= 0) aside[`${list}.${moved}${rest}`] = value;
  }
  return { ...project, aside };
}

function indices(project: Project, list: string): number[] {
  return asList(valuesOf(project)[list]).map((_, index) => index);
}

/** Adds a section or a page of the user's own at the end of its list. */
export function withItem(project: Project, list: string, table: Table): Project {
  const lacksDefault = list === "section" && !isTable(valueAt(project, [list, 0]));
  const base = lacksDefault ? edited(project, { path: [list, 0], insert: {} }) : project;
  return edited(base, { path: [list, indices(base, list).length], insert: table });
}

export function withoutItem(project: Project, list: string, index: number): Project {
  const order = indices(project, list).toSpliced(index, 1);
  return withAsideInOrder(edited(project, { path: [list, index] }), list, order);
}

export function withItemMoved(project: Project, list: string, from: number, to: number): Project {
  const order = indices(project, list).toSpliced(from, 1).toSpliced(to, 0, from);
  return withAsideInOrder(edited(project, { path: [list, from], to }), list, order);
}
