/** What crosses between the page, the workers and the library. */

export type Value = string | number | boolean | Value[] | Table;
export type Table = { [key: string]: Value | undefined };
/** A top key, perhaps a place in its list, and perhaps a key of that table. */
export type Path = (string | number)[];

export interface Project {
  spec: string;
  files: Record<string, Uint8Array>;
}

export interface Fault {
  isError: boolean;
  message: string;
  help: string | null;
  /** Null for the spec itself. */
  file: string | null;
  line: number | null;
  path: Path;
}

export type Role = "book" | "answers" | "cover" | "proof";

export interface BookFile {
  role: Role;
  name: string;
  /** Each page's width and height, in points. */
  sizes: [number, number][];
}

export interface Puzzle {
  number: number;
  section: number;
  place: number;
  page: number;
  box: [number, number, number, number];
  pupil: string | null;
}

export interface Outline {
  files: BookFile[];
  puzzles: Puzzle[];
  tally: string;
  notes: string[];
  roster: string[];
}

export interface Outcome {
  outline: Outline | null;
  faults: Fault[];
}

export interface Starter {
  name: string;
  about: string;
  spec: string;
  files: [string, string][];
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
