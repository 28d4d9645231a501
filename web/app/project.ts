/** The open project, with its history, kept in the browser's own storage. */

import { computed, signal } from "@preact/signals";
import { clear, createStore, get, set } from "idb-keyval";
import { edited, valuesOf } from "./engine/library";
import type { Path, Project, Value } from "./types";

const MAX_UNDONE = 200;
/** Typing in one place makes one step to undo, until a pause this long. */
const PAUSE_MS = 1200;
const STORED = "project";
const store = createStore("puzzlebook", "work");

export const project = signal<Project | null>(null);
export const past = signal<Project[]>([]);
export const future = signal<Project[]>([]);
/** Null while the spec is not TOML. */
export const values = computed(() => (project.value ? valuesOf(project.value.spec) : null));
/** A message about the app itself, and not about the book. */
export const notice = signal<string | null>(null);

let lastChange = { place: "", time: 0 };

function show(next: Project): void {
  project.value = next;
  set(STORED, next, store).catch(() => {
    notice.value =
      "This browser's storage is full or turned off, so your work will not survive a reload. Use “Save project” to keep it.";
  });
}

/** `place` names what was changed, if it is typed in. */
export function change(next: Project, place = ""): void {
  const isTyping =
    place !== "" && place === lastChange.place && Date.now() - lastChange.time < PAUSE_MS;
  if (project.value && !isTyping) past.value = [...past.value, project.value].slice(-MAX_UNDONE);
  future.value = [];
  lastChange = { place, time: Date.now() };
  show(next);
}

export function changeSpec(edit: (spec: string) => string, place = ""): void {
  if (project.value) change({ ...project.value, spec: edit(project.value.spec) }, place);
}

export function setValue(path: Path, value: Value | undefined): void {
  changeSpec((spec) => edited(spec, path, value), path.join("."));
}

/** Adds or replaces files. What `then` changes is part of the same step. */
export function setFiles(added: Project["files"], then?: () => void): void {
  if (!project.value) return;
  const files = { ...project.value.files, ...added };
  change({ ...project.value, files }, `file ${Object.keys(added)[0]}`);
  const history = past.value;
  then?.();
  past.value = history;
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next || !project.value) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, project.value];
  lastChange.place = "";
  show(next);
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

export async function restore(): Promise<void> {
  const stored = await get<Project>(STORED, store).catch(() => undefined);
  if (typeof stored?.spec === "string") project.value = stored;
}

export async function forget(): Promise<void> {
  project.value = null;
  past.value = [];
  future.value = [];
  notice.value = await clear(store).then(
    () => "Everything is forgotten. Files that you downloaded are still in your downloads folder.",
    () => "The browser's storage could not be cleared. Clear it in the browser's own settings.",
  );
}
