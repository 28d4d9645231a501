/** The files of a project: their names, their text, and which of them it uses. */

import { parseSpec } from "../engine/library";
import type { Files, Project, Value } from "../types";
import { SPEC_NAME } from "./project";

export const MEGABYTE = 2 ** 20;
export const MAX_BYTES = 200 * MEGABYTE;
export const PICTURE_KINDS = ["png", "jpg", "jpeg", "jfif", "svg"];
export const LIST_KINDS = ["csv", "tsv", "txt", "xlsx", "ods"];
const TEXT_FILE = /\.(csv|tsv|txt|md|markdown|toml)$/i;
/** A theme, a Markdown file or another book may name further files. */
const NAMES_OTHERS = /\.(toml|md|markdown|txt)$/i;

export const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
}

/** Returns null for a file that is missing, or is not text in UTF-8. */
export function textOf(project: Project, name: string): string | null {
  const bytes = project.files[name];
  if (!bytes || !TEXT_FILE.test(name)) return null;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : text.replace(/\r\n?/g, "\n");
  } catch {
    return null;
  }
}

/** `ending` is an extension with its dot, or a slash for a folder. */
export function freeName(project: Project, stem: string, ending: string): string {
  // Windows and macOS take names that differ only in case for one.
  const taken = [SPEC_NAME, ...Object.keys(project.files)].map((name) => name.toLowerCase());
  const safeStem = stem.normalize().replace(/[^\p{L}\p{N}_-]+/gu, "-");
  for (let count = 1; ; count++) {
    const name = `${safeStem}${count > 1 ? `-${count}` : ""}${ending}`;
    if (!taken.some((other) => other.startsWith(name.toLowerCase()))) return name;
  }
}

/** Returns the name that a user's file gets within the project. */
export function nameFor(project: Project, fileName: string): string {
  return freeName(project, fileName.replace(/\.\w+$/, ""), `.${extensionOf(fileName)}`);
}

export function textsIn(value: Value | undefined): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** Returns the paths that a text could name: itself, and the targets of its Markdown links. */
function pathsIn(text: string): string[] {
  const links = [...text.matchAll(/\]\(\s*<?([^)>"\n]+)|^\s*\[.*\]:\s*<?([^>"\n]+)/gm)];
  const targets = links.map(([, inline, listed]) => (inline ?? listed ?? "").trim());
  return [text.trim(), ...targets.flatMap((target) => [target, unescaped(target)])];
}

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Returns the path of a file that another names, without the steps that cancel out. */
function resolved(from: string, name: string): string {
  const steps = from.split("/").slice(0, -1);
  for (const step of name.normalize().split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** A spec with a typing slip has no values, so whatever stands in quotes counts. */
function textsOfSpec(spec: string): string[] {
  const values = parseSpec(spec);
  return values ? textsIn(values) : [spec, ...spec.split(/["'\n]/)];
}

/** Returns the files that a spec names, that `more` names, and that those files name in turn. */
export function usedFiles(project: Project, more: Value[] = []): Files {
  const used: Files = {};
  const visit = (from: string, texts: string[]): void => {
    for (const path of texts.flatMap(pathsIn)) {
      // A theme's paths may start from the spec's folder.
      for (const name of [resolved(from, path), resolved("", path)]) {
        if (!Object.hasOwn(project.files, name)) continue;
        if (!Object.hasOwn(used, name)) add(name);
        break;
      }
    }
  };
  const add = (name: string): void => {
    used[name] = project.files[name] as Uint8Array;
    const text = NAMES_OTHERS.test(name) ? textOf(project, name) : null;
    if (text !== null) visit(name, extensionOf(name) === "toml" ? textsOfSpec(text) : [text]);
  };
  visit(SPEC_NAME, [...textsOfSpec(project.spec), ...textsIn(more)]);
  return used;
}

/** Drops the files that neither the spec nor anything that is set aside names. */
export function withoutUnusedFiles(project: Project): Project {
  return { ...project, files: usedFiles(project, Object.values(project.aside)) };
}
