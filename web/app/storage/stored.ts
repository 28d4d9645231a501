/** A book as it is stored, with its files named by their ids. This is browser storage 2. */

import { withoutUnusedFiles } from "../spec/files";
import type { Project } from "../types";

/** What is known of a book beside its settings. */
export interface Details {
  id: string;
  /** When it was last edited, in milliseconds since 1970. */
  changed: number;
  /** The user's own name for it. */
  name?: string;
  /** The title of the book that it was copied from. */
  copyOf?: string;
  /** Whether the user asked to keep its students' names beyond the visit. */
  keepsNames?: boolean;
  /** Whether it had names that were not kept. */
  lacksNames?: boolean;
  /** The choices that were forgotten with those names, until the user has seen this. */
  lostChoices?: string[];
  deleted?: number;
}

export interface Book extends Details {
  project: Project;
  /** The latest version without an error, if that is not the project itself. */
  lastGood?: Project;
}

export interface StoredProject extends Omit<Project, "files"> {
  files: Record<string, string>;
}

export interface StoredBook extends Details {
  project: StoredProject;
  lastGood?: StoredProject;
  title: string;
  hasNames: boolean;
  /** This is new with every save. */
  revision: string;
  /** The tab that saved it. */
  writer: string;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    "",
  );
}

/** Bytes are never changed in place, so each array needs only one id, and is stored once. */
const idOfBytes = new WeakMap<Uint8Array, string>();
/** The files that this tab has seen, by their ids. */
export const knownFiles = new Map<string, Uint8Array>();

export function rememberFile(id: string, bytes: Uint8Array): void {
  if (knownFiles.has(id)) return;
  idOfBytes.set(bytes, id);
  knownFiles.set(id, bytes);
}

export function storedProject(project: Project): StoredProject {
  const files = Object.entries(withoutUnusedFiles(project).files).map(([name, bytes]) => {
    const id = idOfBytes.get(bytes) ?? newId();
    rememberFile(id, bytes);
    return [name, id];
  });
  return { ...project, files: Object.fromEntries(files) };
}

export function liveProject(project: StoredProject): Project {
  const files = Object.entries(project.files).map(([name, id]) => [name, knownFiles.get(id)]);
  return { ...project, files: Object.fromEntries(files.filter(([, bytes]) => bytes)) };
}

export function fileIds(book: StoredBook): string[] {
  return [...Object.values(book.project.files), ...Object.values(book.lastGood?.files ?? {})];
}
