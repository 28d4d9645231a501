/** Choices that replace a whole group of keys. What they take out comes back with the way back. */

import { catalogue } from "../engine/library";
import { libraryIn } from "../pictures/library";
import {
  asList,
  isSame,
  type Path,
  type Project,
  type Puzzle,
  type Table,
  type Value,
} from "../types";
import { CLASS_KEYS, hasClass, withClass } from "./names";
import {
  asideKey,
  isWorksheet,
  putBack,
  sectionsOf,
  setAside,
  valueAt,
  valuesOf,
  withValue,
  withValues,
} from "./project";
import { keysOfKind, kindOf, type Node, pictureKeyOf, replacedKeys, takesKey } from "./schema";

/** The usual size of a class, and of a section in a book. */
const CLASS_SIZE = 30;
const SECTION_SIZE = 20;

/** Returns the first kind that has this very key. Kinds with the same key share its value. */
function ownerOf(name: string, node: Node): string {
  const hasIt = (kind: string): boolean =>
    keysOfKind(kind).some(([other, its]) => other === name && isSame(its, node));
  return catalogue().kinds.find((kind) => hasIt(kind.name))?.name ?? "";
}

export function withKind(project: Project, index: number, kind: string): Project {
  const section = ["section", index];
  let next = project;
  const old = keysOfKind(kindOf(sectionsOf(project)[index]));
  const isKept = (key: (typeof old)[0]): boolean =>
    keysOfKind(kind).some((other) => isSame(key, other));
  for (const [name, node] of old.filter((key) => !isKept(key))) {
    next = setAside(next, [...section, name], ownerOf(name, node));
  }
  const [was, is] = [kindOf(sectionsOf(project)[index]), kind].map(replacedKeys) as [
    string[],
    string[],
  ];
  for (const name of is.filter((one) => !was.includes(one)))
    next = setAside(next, [...section, name], "common");
  for (const name of was.filter((one) => !is.includes(one)))
    next = putBack(next, [...section, name], "common");
  for (const [name, node] of keysOfKind(kind)) {
    next = putBack(next, [...section, name], ownerOf(name, node));
  }
  next = withValue(next, [...section, "kind"], kind);
  return withPictureSet(next, index, sectionsOf(project)[index]);
}

/** A farm stays a farm in another kind. A single picture might not suit that, and stays behind. */
function withPictureSet(project: Project, index: number, old: Table | undefined): Project {
  const section = sectionsOf(project)[index];
  const [from, to] = [old, section].map((one) => pictureKeyOf(kindOf(one)));
  const chosen = from ? old?.[from] : undefined;
  // What the new kind got back, such as its words, might conflict with pictures.
  const hasOwnChoices = keysOfKind(kindOf(section)).some(([name]) => section?.[name] !== undefined);
  if (!to || chosen === undefined || hasOwnChoices) return project;
  const isSet = (name: Value): boolean => libraryIn("en").sets.some(({ id }) => id === name);
  return asList(chosen).every(isSet) ? withValue(project, ["section", index, to], chosen) : project;
}

/** Swaps a key's value for the one that it last had in another mode. */
export function withMode(
  project: Project,
  path: Path,
  from: string,
  to: string,
  usual?: Value,
): Project {
  return putBack(setAside(project, path, from), path, to, usual);
}

export function withCover(project: Project, isOn: boolean): Project {
  return isOn ? putBack(project, ["cover"], "off", {}) : setAside(project, ["cover"], "off");
}

export type Audience = "same" | "copies" | "class";

export function audienceOf(project: Project): Audience {
  if (hasClass(project)) return "class";
  return valueAt(project, ["worksheet", "copies"]) === undefined ? "same" : "copies";
}

export function withAudience(project: Project, audience: Audience): Project {
  if (audience === audienceOf(project)) return project;
  const classPaths = CLASS_KEYS.map((key) => ["worksheet", key]);
  const copies = ["worksheet", "copies"];
  const plain = [...classPaths, copies].reduce(
    (next, path) => setAside(next, path, "off"),
    project,
  );
  if (audience === "same") return plain;
  if (audience === "copies") return putBack(plain, copies, "off", CLASS_SIZE);
  const restored = classPaths.reduce((next, path) => putBack(next, path, "off"), plain);
  return hasClass(restored) ? restored : withClass(restored, null);
}

export function withWorksheet(project: Project, isOn: boolean): Project {
  if (isOn === isWorksheet(project)) return project;
  if (!isOn) return setAside(withAudience(project, "same"), ["worksheet"], "off");
  return putBack(project, ["worksheet"], "off", {});
}

/** Turns a worksheet into a book of such puzzles. */
export function asBook(project: Project): Project {
  const heading = String(valueAt(project, ["worksheet", "heading"]) ?? "");
  const title = valueAt(project, ["book", "title"]) ?? (heading.includes("{") ? "" : heading);
  let next = withValue(withWorksheet(project, false), ["book", "title"], title || undefined);
  next = withValue(next, ["solutions", "place"]);
  if (asideKey(["cover"], "book") in next.aside) return next;
  sectionsOf(next).forEach(({ count, given, trail }, index) => {
    const followsList = given !== undefined || trail !== undefined;
    if (!followsList && Number(count ?? 1) === 1)
      next = withValue(next, ["section", index, "count"], SECTION_SIZE);
  });
  return withValues(next, ["matter"], { title_page: true, how_to_play: true });
}

function withPlace(project: Project, path: Path, place: Value): Project {
  return withValue(project, path, [...asList(valueAt(project, path)), place]);
}

/** With a `pupil`, nobody else's puzzle changes. */
export function withAnother(
  project: Project,
  { section, place }: Puzzle,
  pupil?: string | number,
): Project {
  return withPlace(project, ["section", section, "reroll"], pupil ? { place, pupil } : place);
}

/** Later puzzles move up by one, and so do the pages and the cover that name them. */
export function withoutPuzzle(project: Project, { section, place, number }: Puzzle): Project {
  const inserts = asList(valuesOf(project).insert).map((_, index) => [
    "insert",
    index,
    "place",
    "after",
  ]);
  let next = withPlace(project, ["section", section, "skip"], place);
  for (const path of [...inserts, ["cover", "puzzle"]]) {
    const named = Number(valueAt(next, path));
    if (named >= number && named > 1) next = withValue(next, path, named - 1);
  }
  return next;
}

const randomNumber = (): number => 1 + Math.floor(Math.random() * 999_999);

export function withNewSeed(project: Project): Project {
  return withValue(project, ["book", "seed"], randomNumber());
}

/** Without this, everyone's books would begin with the same topics. */
export function withShuffledTopics(project: Project): Project {
  const hasWords = sectionsOf(project).some((section) => takesKey(section, "words"));
  return hasWords ? withValue(project, ["book", "topic_order"], randomNumber()) : project;
}
