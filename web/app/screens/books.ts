/** What can be done with a whole book. Nothing here ever replaces one. */

import { signal } from "@preact/signals";
import { compiled } from "../engine/module";
import { causeOf, tell, warn } from "../notices";
import { go, goInstead } from "../routes";
import { titleOf } from "../spec/labels";
import { valueAt } from "../spec/project";
import { nextVolume } from "../spec/volumes";
import { load, nameOf, peek, pictureOf, save, savePicture } from "../storage/shelf";
import { type Details, newId, type StoredBook } from "../storage/stored";
import { noteForTab, noteOfTab } from "../storage/visit";
import { readProject } from "../storage/zip";
import type { Project } from "../types";

/** The tab's note of this name says which book the form for one puzzle is working on. */
export const QUICK_NOTE = "quick";
/** This counts the times that the form for one puzzle was emptied. */
export const quickCount = signal(0);

export function emptyQuickForm(): void {
  noteForTab(QUICK_NOTE);
  quickCount.value++;
}

/** Two editors of one book in one tab would undo each other's work. */
export function takeFromQuickForm(id: string): void {
  if (noteOfTab(QUICK_NOTE)?.startsWith(`${id} `)) emptyQuickForm();
}

function add(project: Project, details: Partial<Details> = {}): string {
  const id = newId();
  void save({ ...details, id, changed: Date.now(), project });
  return id;
}

export function startBook(project: Project, navigate = go): void {
  navigate({ screen: "book", id: add(project) });
}

export async function openSaved(file: File): Promise<void> {
  try {
    await compiled;
    startBook(await readProject(file));
  } catch (failure) {
    warn(`${file.name} could not be opened: ${causeOf(failure)}. Nothing was changed.`);
  }
}

export async function changeDetails(id: string, details: Partial<Details>): Promise<void> {
  takeFromQuickForm(id);
  const book = await load(id);
  if (book) await save({ ...book, ...details });
}

export async function deleteBook(book: StoredBook): Promise<void> {
  await changeDetails(book.id, { deleted: Date.now() });
  tell(`“${nameOf(book)}” was deleted.`, {
    label: "Undo",
    run: () => changeDetails(book.id, { deleted: undefined }),
  });
}

export async function copyBook(stored: StoredBook): Promise<void> {
  const [book] = (await peek(stored.id)) ?? [];
  if (!book) return;
  const { keepsNames, lacksNames, name } = book;
  const id = add(book.project, {
    keepsNames,
    lacksNames,
    copyOf: titleOf(book.project),
    name: name && `${name} (copy)`,
  });
  const picture = await pictureOf(stored.id);
  if (picture) await savePicture(id, picture);
  tell(`“${nameOf(stored)}” was copied.`);
}

export function startNextVolume(
  project: Project,
  { keepsNames, lacksNames, name }: Details,
  replacesScreen = false,
): void {
  const isSheet = valueAt(project, ["worksheet"]) !== undefined;
  const next = nextVolume(project);
  const volume = valueAt(next, ["book", "volume"]);
  const nextName =
    name && `${name.replace(/, (set|volume) \d+$/, "")}, ${isSheet ? "set" : "volume"} ${volume}`;
  (replacesScreen ? goInstead : go)({
    screen: "book",
    id: add(next, { keepsNames, lacksNames, name: nextName }),
  });
  tell(
    isSheet
      ? "These are new puzzles with the same settings. The earlier set is still among your books."
      : `This is volume ${volume}. It repeats no puzzle of the earlier ones, which are still among your books.`,
  );
}
