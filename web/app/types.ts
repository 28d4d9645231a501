/** What crosses between the page, the workers and the library. */

export type Value = string | number | boolean | Value[] | Table;
export type Table = { [key: string]: Value | undefined };
/** The keys and indices that lead from the top of a spec to one of its values. */
export type Path = (string | number)[];

export type Edit =
  /** Without a value, this removes the key. */
  { path: Path; value?: Value } | { path: Path; insert: Value } | { path: Path; to: number };

export type Files = Record<string, Uint8Array>;

/** A project is never changed in place, so an old one serves as a step to undo. */
export interface Project {
  spec: string;
  files: Files;
  /** Values that a choice took out of the spec, by their paths, so that they can come back. */
  aside: Record<string, Value>;
}

export interface Fault {
  isError: boolean;
  code: string;
  message: string;
  help: string | null;
  /** This is null for the spec itself. */
  file: string | null;
  line: number | null;
  path: Path;
  offer: { path: Path; value: Value } | null;
}

export type Role = "book" | "answers" | "cover" | "proof";
export type Bounds = [left: number, top: number, right: number, bottom: number];

export interface Region {
  page: number;
  bounds: Bounds;
  /** The path of the setting that it comes from, with dots between the steps. */
  key: string;
}

export interface BookFile {
  role: Role;
  name: string;
  /** Each page's width and height, in points. */
  sizes: [number, number][];
  regions: Region[];
}

export interface Puzzle {
  number: number;
  section: number;
  place: number;
  /** Its index among the outline's pupils. */
  set: number;
  page: number;
  box: Bounds;
  code: string | null;
  fingerprint: string;
}

export interface UploadForm {
  printer: string;
  dated: string;
  figures: [name: string, value: string][];
  notices: string[];
}

export interface Week {
  name: string;
  /** Its first and its last page. */
  pages: [number, number];
  key: { role: Role; pages: [number, number] } | null;
}

export interface Outline {
  files: BookFile[];
  puzzles: Puzzle[];
  /** There are none unless the sheets are printed week by week. */
  weeks: Week[];
  tally: string;
  /** Whether it has crosswords that solving apps can show. */
  hasIpuz: boolean;
  /** Sheets that differ but have no names are here as empty names. */
  pupils: string[];
  uploadForm: UploadForm | null;
  /** The width and height in pixels of finished art for one side of the cover. */
  coverArt: [number, number] | null;
}

export interface Outcome {
  outline: Outline | null;
  faults: Fault[];
}

export interface Reading {
  layout: string;
  /** The keys that choose this reading, in TOML. */
  keys: string;
  rows: { number: number; cells: string[]; is_hidden: boolean }[];
  header: number | null;
  columns: string[];
  lists: { name: string | null; group: string | null; entries: string[][] }[];
  left_out: { row: number | null; column: number | null; text: string; reason: string }[];
}

export interface ListFile {
  name: string;
  sheets: string[];
  sheet: string | null;
  readings: Reading[];
}

export interface Starter {
  name: string;
  about: string;
  spec: string;
  files: [string, string][];
}

/** What a printer offers in one binding. Lengths are inches. */
export interface PrinterRange {
  papers: string[];
  trims: { width: number; height: number; maxPages: number }[];
  minPages: number;
  hasSpineFormula: boolean;
}

/** A built-in list of words. */
export interface Topic {
  name: string;
  title: string;
  set: string;
  group: "adults" | "children" | "holidays";
  words: { text: string; clue: string }[];
}

export interface Catalogue {
  kinds: { name: string; one: string; many: string; hasKey: boolean; isEnglishOnly: boolean }[];
  languages: string[];
  printers: Record<string, Record<string, PrinterRange>>;
}

/** Pictures that are drawn when the app is built, as data URLs. */
export interface Pictures {
  gallery: { name: string; about: string; group: "sell" | "give" | "class"; pages: string[] }[];
  /** By key, then by choice. */
  choices: Record<string, Record<string, string>>;
}

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

export function asList(value: Value | undefined): Value[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export function asTable(value: Value | undefined): Table {
  return isTable(value) ? value : {};
}

export function oneOrList(items: Value[]): Value | undefined {
  return items.length > 1 ? items : items[0];
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
