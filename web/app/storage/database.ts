/** What outlasts a visit: books, their files and their pictures, in IndexedDB. */

import { clear, createStore, del, get, getMany, promisifyRequest, set } from "idb-keyval";
import type { Files } from "../types";
import { fileIds, knownFiles, rememberFile, type StoredBook } from "./stored";

/** Browser storage 1 used this store too, for one record under `RELEASED`. */
const store = createStore("puzzlebook", "work");
const RELEASED = "project";
const FORGOTTEN = "forgotten";
const BOOKS = IDBKeyRange.bound("book:", "book;");

export function readBooks(): Promise<StoredBook[]> {
  return store("readonly", (books) => promisifyRequest(books.getAll(BOOKS)));
}

export const readBook = (id: string): Promise<StoredBook | undefined> => get(`book:${id}`, store);

/** Makes sure that a book's files are among the known ones. */
export async function fetchFiles(book: StoredBook): Promise<void> {
  const ids = fileIds(book).filter((id) => !knownFiles.has(id));
  if (ids.length === 0) return;
  const found = await getMany<Uint8Array | undefined>(
    ids.map((id) => `file:${id}`),
    store,
  );
  found.forEach((bytes, index) => {
    if (bytes) rememberFile(String(ids[index]), bytes);
  });
}

async function dropUnusedFiles(records: IDBObjectStore, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const used = new Set(
    (await promisifyRequest<StoredBook[]>(records.getAll(BOOKS))).flatMap(fileIds),
  );
  for (const id of ids) if (!used.has(id)) records.delete(`file:${id}`);
}

/** Runs `work` in one transaction, of which all or nothing is stored. */
function transact<Result>(work: (records: IDBObjectStore) => Promise<Result>): Promise<Result> {
  return store("readwrite", async (records) => {
    const done = promisifyRequest(records.transaction);
    const worked = work(records).catch((failure) => {
      records.transaction.abort();
      throw failure;
    });
    return (await Promise.all([worked, done]))[0];
  });
}

/** Returns false, and writes nothing, if `mayReplace` refuses the record that is there. */
export function writeBook(
  book: StoredBook,
  mayReplace: (old: StoredBook) => boolean,
): Promise<boolean> {
  return transact(async (records) => {
    const old = await promisifyRequest<StoredBook | undefined>(records.get(`book:${book.id}`));
    if (old && !mayReplace(old)) return false;
    const [before, after] = [new Set(old ? fileIds(old) : []), new Set(fileIds(book))];
    for (const id of after) {
      if (!before.has(id) && knownFiles.has(id)) records.put(knownFiles.get(id), `file:${id}`);
    }
    records.put(book, `book:${book.id}`);
    await dropUnusedFiles(
      records,
      [...before].filter((id) => !after.has(id)),
    );
    return true;
  });
}

export function eraseBook(book: StoredBook): Promise<void> {
  return transact((records) => {
    records.delete(`book:${book.id}`);
    records.delete(`picture:${book.id}`);
    return dropUnusedFiles(records, fileIds(book));
  });
}

export const readPicture = (id: string): Promise<string | undefined> => get(`picture:${id}`, store);
export const writePicture = (id: string, url: string): Promise<void> =>
  set(`picture:${id}`, url, store);
export const erasePicture = (id: string): Promise<void> => del(`picture:${id}`, store);

export const readReleased = (): Promise<{ spec: string; files: Files } | undefined> =>
  get(RELEASED, store);
export const eraseReleased = (): Promise<void> => del(RELEASED, store);

/** When names were last forgotten. A tab that slept through it learns of it from this. */
export const readForgotten = (): Promise<number | undefined> => get(FORGOTTEN, store);
export const writeForgotten = (): Promise<void> => set(FORGOTTEN, Date.now(), store);

export const eraseEverything = (): Promise<void> => clear(store);
