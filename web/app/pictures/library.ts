/** The built-in pictures, as a book in some language calls them. */

import * as wasm from "../../generated/module";
import { asTable, type Value } from "../types";

export type Use = "word" | "counting" | "colouring" | "dots" | "shape" | "nonogram";

export interface LibraryPicture {
  id: string;
  name: string;
  sets: string[];
  uses: Use[];
  dots: [fewest: number, most: number] | null;
}

export interface PictureSet {
  id: string;
  title: string;
}

export interface Library {
  sets: PictureSet[];
  pictures: LibraryPicture[];
}

const libraries = new Map<string, Library>();
const thumbnails = new Map<string, string>();

export function libraryIn(language: string): Library {
  const library: Library = libraries.get(language) ?? JSON.parse(wasm.picture_library(language));
  libraries.set(language, library);
  return library;
}

export function thumbnail(id: string): string {
  const url =
    thumbnails.get(id) ?? `data:image/svg+xml,${encodeURIComponent(wasm.picture_svg(id))}`;
  thumbnails.set(id, url);
  return url;
}

/** Returns the id of the picture or the set that an item of a spec names, if it names one. */
export function idOf(item: Value, language: string): string | undefined {
  return typeof item === "string" ? wasm.picture_id(item, language) : undefined;
}

/** Returns the file that an item names, if it is the user's own picture. */
export function fileOf(item: Value): string | undefined {
  const name = asTable(item).file ?? item;
  return typeof name === "string" && /\.\w+$/.test(name) ? name : undefined;
}

const plain = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replace(/-/g, " ").toLowerCase().trim();

/** Finds pictures by their names or their sets. Those whose names begin so come first. */
export function search(library: Library, typed: string): LibraryPicture[] {
  const wanted = plain(typed);
  const stem = wanted.length > 3 ? wanted.replace(/e?s$/, "") : wanted;
  const has = (text: string): boolean => ` ${plain(text)}`.includes(` ${stem}`);
  const sets = library.sets.filter(({ id, title }) => has(id) || has(title)).map(({ id }) => id);
  const named = library.pictures.filter(({ id, name }) => has(id) || has(name));
  const within = library.pictures.filter(({ name }) => plain(name).includes(stem));
  const members = library.pictures.filter((one) => one.sets.some((set) => sets.includes(set)));
  return [...new Set([...named, ...members, ...within])];
}
