/** What can be done with a whole book. Nothing here ever replaces one. */

import { signal } from "@preact/signals";
import { reader } from "../book/reader";
import { compiled } from "../engine/module";
import { withUnusedLists } from "../lists/unused";
import { causeOf, tell, warn } from "../notices";
import { go, goInstead } from "../routes";
import { titleOf } from "../spec/labels";
import { isWorksheet, valueAt } from "../spec/project";
import { nextVolume } from "../spec/volumes";
import { load, nameOf, peek, pictureOf, save, savePicture, shelf } from "../storage/shelf";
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
  if (noteOfTab(QUICK_NOTE) === id) emptyQuickForm();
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
    const project = await readProject(file);
    const title = titleOf(project);
    const isKnown = shelf.peek().some((book) => book.title === title && !book.deleted);
    go({ screen: "book", id: add(project, { copyOf: isKnown ? title : undefined }) });
    if (isKnown) tell("The backup was opened as a copy, beside the book that has the same title.");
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
  const { keepsNames, lacksNames, lostChoices, name } = book;
  const id = add(book.project, {
    keepsNames,
    lacksNames,
    lostChoices,
    copyOf: titleOf(book.project),
    name: name && `${name} (copy)`,
  });
  const picture = await pictureOf(stored.id);
  if (picture) await savePicture(id, picture);
  tell(`“${nameOf(stored)}” was copied.`);
}

function aboutVolume(next: Project, areWordsNew: boolean): string {
  if (isWorksheet(next))
    return "These are new puzzles with the same settings. The earlier set is still saved.";
  const words = areWordsNew
    ? ""
    : " Your own lists of words are still the same, so you may want to replace them.";
  const art =
    valueAt(next, ["cover", "front"]) === undefined ? "" : " It still has the same cover art.";
  return `This is volume ${valueAt(next, ["book", "volume"])}. No grid or maze of an earlier volume is in it.${words}${art}`;
}

export async function startNextVolume(
  project: Project,
  { keepsNames, lacksNames, name }: Details,
  replacesScreen = false,
): Promise<void> {
  const { next, areWordsNew } = await withUnusedLists(nextVolume(project), (probe) =>
    reader.get().lists(probe),
  );
  const ending = `${isWorksheet(next) ? "set" : "volume"} ${valueAt(next, ["book", "volume"])}`;
  const nextName = name && `${name.replace(/, (set|volume) \d+$/, "")}, ${ending}`;
  (replacesScreen ? goInstead : go)({
    screen: "book",
    id: add(next, { keepsNames, lacksNames, name: nextName }),
  });
  (areWordsNew || isWorksheet(next) ? tell : warn)(aboutVolume(next, areWordsNew));
}
