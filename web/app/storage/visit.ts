/**
 * What lasts only as long as the tab: books with students' names, and books that the database does
 * not have yet. Session storage is written at once, so a reload in the middle of a save loses nothing.
 */

import { fileIds, knownFiles, rememberFile, type StoredBook } from "./stored";

export interface Entry {
  book: StoredBook;
  /** The revision that the edits were based on. */
  seen: string | undefined;
  isSaved: boolean;
  time: number;
  picture?: string;
}

const PREFIX = "puzzlebook ";
const ENTRIES = `${PREFIX}books`;
const FILE = `${PREFIX}file `;
/** Session storage holds about 5 MB, so large art is left to the database. */
const MAX_FILE_BYTES = 1_500_000;

export const entries = new Map<string, Entry>();

/** A browser may refuse session storage, or have no more room in it. The entries then stay in memory. */
function attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

function encoded(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function readEntries(): void {
  const stored: Entry[] = attempt((storage) => JSON.parse(storage.getItem(ENTRIES) ?? "[]")) ?? [];
  for (const entry of stored) {
    entries.set(entry.book.id, entry);
    for (const id of fileIds(entry.book)) {
      const text = attempt((storage) => storage.getItem(FILE + id));
      if (typeof text === "string")
        rememberFile(
          id,
          Uint8Array.from(text, (byte) => byte.charCodeAt(0)),
        );
    }
  }
}

/** `isInDatabase` tells the files that need no second copy here. */
export function writeEntries(isInDatabase: (id: string) => boolean): void {
  const all = [...entries.values()];
  const ids = all.flatMap(({ book }) => fileIds(book)).filter((id) => !isInDatabase(id));
  const wanted = new Set(ids.map((id) => FILE + id));
  const present =
    attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(FILE))) ?? [];
  for (const key of present) if (!wanted.delete(key)) sessionStorage.removeItem(key);
  attempt((storage) => storage.setItem(ENTRIES, JSON.stringify(all)));
  for (const key of wanted) {
    const bytes = knownFiles.get(key.slice(FILE.length));
    if (bytes && bytes.length <= MAX_FILE_BYTES)
      attempt((storage) => storage.setItem(key, encoded(bytes)));
  }
}

/** Remembers a small thing about this tab, such as the panel that is open. */
export function noteForTab(name: string, value?: string): void {
  attempt((storage) =>
    value === undefined ? storage.removeItem(PREFIX + name) : storage.setItem(PREFIX + name, value),
  );
}

export function noteOfTab(name: string): string | undefined {
  return attempt((storage) => storage.getItem(PREFIX + name)) ?? undefined;
}
