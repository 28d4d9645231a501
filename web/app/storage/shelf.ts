/** The user's books. Students' names stay within the visit, unless a book is told to keep them. */

import { batch, computed, signal } from "@preact/signals";
import { titleOf } from "../spec/labels";
import {
  choicesByName,
  classOf,
  hasNames,
  stillLost,
  withClass,
  withoutNames,
} from "../spec/names";
import * as database from "./database";
import {
  type Book,
  type Details,
  fileIds,
  knownFiles,
  liveProject,
  newId,
  type StoredBook,
  storedProject,
} from "./stored";
import { tellTabs } from "./tabs";
import { type Entry, entries, writeEntries } from "./visit";

const THIS_TAB = newId();

const records = signal<Record<string, StoredBook>>({});
const visiting = signal<Entry[]>([]);
/** For each book, the revision that this tab last read. */
const seen = new Map<string, string>();

export const hasSaveFailed = signal(false);
/** Two tabs changed a book at once, and this tab's version went to a copy. */
export const lastFork = signal<{ from: string; to: string } | null>(null);

/** Every book, the latest first. Deleted ones are here too. */
export const shelf = computed((): StoredBook[] => {
  const all = { ...records.value };
  for (const { book, isSaved } of visiting.value) {
    const stored = all[book.id];
    all[book.id] =
      !isSaved || !stored || stored.revision === book.revision
        ? book
        : { ...stored, hasNames: true };
  }
  return Object.values(all).sort((one, other) => other.changed - one.changed);
});

export function nameOf({ name, title, copyOf }: Details & { title: string }): string {
  return name ?? (title === copyOf ? `${title} (copy)` : title);
}

export function hasUnsavedWork(): boolean {
  return [...entries.values()].some((entry) => !entry.isSaved);
}

/** Call this after any change to the visit's entries. */
export function noteEntries(): void {
  const stored = new Set(Object.values(records.peek()).flatMap(fileIds));
  writeEntries((id) => stored.has(id));
  visiting.value = [...entries.values()];
}

export async function refresh(): Promise<void> {
  const all = await database.readBooks();
  records.value = Object.fromEntries(all.map((book) => [book.id, book]));
}

function toStored(
  { project, lastGood, ...details }: Book,
  revision: string,
  writer: string,
): StoredBook {
  return {
    ...details,
    project: storedProject(project),
    lastGood: lastGood && storedProject(lastGood),
    title: titleOf(project),
    hasNames: hasNames(project) || (lastGood !== undefined && hasNames(lastGood)),
    revision,
    writer,
  };
}

function toLive({
  project,
  lastGood,
  title,
  hasNames,
  revision,
  writer,
  ...details
}: StoredBook): Book {
  return { ...details, project: liveProject(project), lastGood: lastGood && liveProject(lastGood) };
}

export function anonymous(book: Book): Book {
  const { project, lastGood } = book;
  const lacksNames = book.lacksNames || classOf(project) !== null;
  const choices = classOf(project) ? choicesByName(project) : [];
  return {
    ...book,
    keepsNames: false,
    lacksNames,
    lostChoices: choices.length > 0 ? choices : book.lostChoices,
    project: withoutNames(project),
    lastGood: lastGood && withoutNames(lastGood),
  };
}

function isPrivate(book: StoredBook): boolean {
  return book.hasNames && !book.keepsNames;
}

export function announce(entry: Entry): void {
  const { book } = entry;
  const lasting = new Set(Object.values(records.peek()).flatMap(fileIds));
  const own = fileIds(book).filter((id) => !lasting.has(id) && knownFiles.has(id));
  const files = own.map((id): [string, Uint8Array] => [id, knownFiles.get(id) as Uint8Array]);
  tellTabs(
    isPrivate(book) ? { say: "saved", id: book.id, entry, files } : { say: "saved", id: book.id },
  );
}

/** The copy's id is the same for every late save of this tab, so they make only one copy. */
async function fork(entry: Entry): Promise<void> {
  const { book } = entry;
  const id = `${book.writer}${entry.seen ?? ""}`;
  if (entries.get(book.id) === entry) entries.delete(book.id);
  await save({ ...toLive(book), id, name: `${nameOf(book)} (from another tab)` });
  lastFork.value = { from: book.id, to: id };
}

export async function write(entry: Entry): Promise<void> {
  const { book } = entry;
  const lasting = isPrivate(book)
    ? toStored(anonymous(toLive(book)), book.revision, book.writer)
    : book;
  const mayReplace = (old: StoredBook): boolean =>
    old.writer === book.writer || old.revision === entry.seen;
  try {
    if (!(await database.writeBook(lasting, mayReplace))) return await fork(entry);
    if (isPrivate(book)) await database.erasePicture(book.id);
  } catch {
    hasSaveFailed.value = true;
    return;
  }
  entry.isSaved = true;
  if (entries.get(book.id) === entry && !isPrivate(book)) entries.delete(book.id);
  batch(() => {
    records.value = { ...records.peek(), [book.id]: lasting };
    if (!hasUnsavedWork()) hasSaveFailed.value = false;
    noteEntries();
  });
  announce(entry);
}

export function save(book: Book): Promise<void> {
  const stored = toStored(book, newId(), THIS_TAB);
  const { picture } = entries.get(book.id) ?? {};
  const entry = {
    book: stored,
    seen: seen.get(book.id),
    isSaved: false,
    time: Date.now(),
    picture,
  };
  entries.set(book.id, entry);
  noteEntries();
  return write(entry);
}

async function fetched(stored: StoredBook): Promise<Book> {
  await database.fetchFiles(stored).catch(() => {});
  return toLive(stored);
}

/** Returns a book without noting that this tab has seen it. */
export async function peek(id: string): Promise<[Book, revision: string] | undefined> {
  const stored = await database.readBook(id).catch(() => undefined);
  const entry = entries.get(id);
  if (entry && (!entry.isSaved || !stored || stored.revision === entry.book.revision)) {
    return [await fetched(entry.book), entry.isSaved ? entry.book.revision : (entry.seen ?? "")];
  }
  if (!stored) return undefined;
  const book = await fetched(stored);
  // Another tab changed the book while this one was away, but this one still has its class.
  const list = entry && book.lacksNames ? classOf((await fetched(entry.book)).project) : null;
  if (!list) return [book, stored.revision];
  const project = withClass(book.project, list);
  const lostChoices = stillLost(book.lostChoices, project);
  return [{ ...book, lacksNames: false, lostChoices, project }, stored.revision];
}

export async function load(id: string): Promise<Book | undefined> {
  const [book, revision] = (await peek(id)) ?? [];
  if (revision !== undefined) seen.set(id, revision);
  return book;
}

export async function erase(book: StoredBook): Promise<void> {
  entries.delete(book.id);
  noteEntries();
  await database.eraseBook(records.peek()[book.id] ?? book);
  await refresh();
  tellTabs({ say: "saved", id: book.id });
}

/** This counts the pictures that have been saved, so that the home screen can read them again. */
export const pictureCount = signal(0);

/** A picture shows the names on its page, so it is kept only where they are. */
export async function savePicture(id: string, url: string): Promise<void> {
  const entry = entries.get(id);
  const stored = records.peek()[id];
  if (entry) {
    entry.picture = url;
    noteEntries();
  }
  const book = entry?.book ?? stored;
  if (book && !isPrivate(book)) await database.writePicture(id, url).catch(() => {});
  pictureCount.value++;
}

export async function pictureOf(id: string): Promise<string | undefined> {
  return entries.get(id)?.picture ?? (await database.readPicture(id).catch(() => undefined));
}
