/** Starts the storage, keeps it in step with other tabs, and forgets what the user wants forgotten. */

import { signal } from "@preact/signals";
import { newProject } from "../spec/project";
import * as database from "./database";
import {
  announce,
  anonymous,
  erase,
  hasUnsavedWork,
  load,
  noteEntries,
  refresh,
  save,
  shelf,
  write,
} from "./shelf";
import { knownFiles, newId, rememberFile } from "./stored";
import { listenToTabs, type Message, tellTabs } from "./tabs";
import { entries, readEntries } from "./visit";

export const DELETED_DAYS = 30;
const DAY_MS = 86_400_000;

/** The book that another tab saved last. */
export const savedElsewhere = signal<{ id: string } | null>(null);
/** This counts the times that the user had things forgotten. An open book is closed then, with its history. */
export const forgetCount = signal(0);

/** The one book that browser storage 1 held becomes a book like any other, with the names that it kept. */
async function importReleased(): Promise<void> {
  const released = await database.readReleased();
  if (typeof released?.spec !== "string") return;
  const project = newProject(released.spec, released.files);
  await save({ id: newId(), changed: Date.now(), keepsNames: true, project });
  if (!hasUnsavedWork()) await database.eraseReleased();
}

function dropEntries(isDropped: (entry: { time: number; isSaved: boolean }) => boolean): void {
  for (const [id, entry] of entries) if (isDropped(entry)) entries.delete(id);
  noteEntries();
}

function forgetInThisTab(isEverything: boolean): void {
  forgetCount.value++;
  dropEntries((entry) => isEverything || entry.isSaved);
  if (entries.size === 0) knownFiles.clear();
}

async function receive(message: Message): Promise<void> {
  if (message.say === "hello") {
    for (const entry of entries.values()) if (entry.isSaved) announce(entry);
    return;
  }
  if (message.say === "forget") forgetInThisTab(message.isEverything);
  if (message.say === "saved" && entries.get(message.id)?.isSaved !== false) {
    for (const [id, bytes] of message.files ?? []) rememberFile(id, bytes);
    if (message.entry) entries.set(message.id, message.entry);
    else entries.delete(message.id);
  }
  await refresh();
  noteEntries();
  if (message.say === "saved") savedElsewhere.value = { id: message.id };
}

async function tidy(): Promise<void> {
  const forgotten = (await database.readForgotten()) ?? 0;
  await refresh();
  dropEntries((entry) => entry.isSaved && entry.time < forgotten);
  await importReleased();
  for (const book of shelf.peek()) {
    if (book.deleted && Date.now() - book.deleted > DELETED_DAYS * DAY_MS) await erase(book);
  }
}

export async function startStorage(): Promise<void> {
  readEntries();
  // Without a database, the first save says so.
  await tidy().catch(noteEntries);
  for (const entry of [...entries.values()].filter(({ isSaved }) => !isSaved)) {
    // A save drops any file that it doesn't know, and the tab kept only those that were new.
    await database.fetchFiles(entry.book).catch(() => {});
    await write(entry);
  }
  listenToTabs((message) => void receive(message).catch(() => {}));
  tellTabs({ say: "hello" });
  addEventListener("beforeunload", (event) => hasUnsavedWork() && event.preventDefault());
}

/** Replaces every class with the sample class. */
export async function forgetNames(): Promise<void> {
  forgetCount.value++;
  for (const { id } of shelf.peek().filter((book) => book.hasNames)) {
    const book = await load(id);
    await database.erasePicture(id);
    entries.delete(id);
    if (book) await save(anonymous(book));
  }
  await database.writeForgotten();
  tellTabs({ say: "forget", isEverything: false });
  forgetInThisTab(false);
}

export async function forgetEverything(): Promise<void> {
  forgetInThisTab(true);
  await database.eraseEverything();
  await database.writeForgotten();
  tellTabs({ say: "forget", isEverything: true });
  await refresh();
}
