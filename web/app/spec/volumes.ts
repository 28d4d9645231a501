/** Makes the next book of a series. */

import { asList, type Files, type Project } from "../types";
import { freeName, toBytes, usedFiles, withoutUnusedFiles } from "./files";
import { hasClass } from "./names";
import { SPEC_NAME, sectionsOf, valueAt, withFiles, withValue, withValues } from "./project";

const AVOID = ["book", "avoid"];
const VOLUME_WORDS = "vol|volume|volumen|book|band|tome|tomo|deel";
const NUMBERED_TEXTS = [
  ["book", "title"],
  ["book", "subtitle"],
  ["cover", "badge"],
  ["cover", "strip"],
];

export function inFolder(folder: string, { spec, files }: Project): Files {
  const all = Object.entries({ ...files, [SPEC_NAME]: toBytes(spec) });
  return Object.fromEntries(all.map(([name, bytes]) => [folder + name, bytes]));
}

/** Keeps a copy of the book in a folder, so that later changes to its lists cannot change the copy. */
function avoidingItself(project: Project, volume: number): Project {
  const folder = freeName(project, `volume-${volume}`, "/");
  const earlier = asList(valueAt(project, AVOID)).map(String);
  const seed = valueAt(project, ["book", "seed"]) ?? 0;
  const alone = withValues(withValue(project, ["cover"]), ["book"], { seed, avoid: undefined });
  const avoid = earlier.length > 0 ? earlier.map((path) => `../${path}`) : undefined;
  const copy = { ...withValue(alone, AVOID, avoid), files: usedFiles(alone) };
  return withValue(withFiles(project, inFolder(folder, copy)), AVOID, [
    ...earlier,
    folder + SPEC_NAME,
  ]);
}

/** Counts on where the user has typed the number themselves, as in "Volume 1". */
function renumbered(project: Project, volume: number): Project {
  const typed = new RegExp(`\\b(${VOLUME_WORDS})(\\.? *#?)${volume}\\b`, "gi");
  let next = project;
  for (const path of NUMBERED_TEXTS) {
    const text = valueAt(next, path);
    if (typeof text !== "string") continue;
    next = withValue(
      next,
      path,
      text.replace(typed, (_, word, gap) => `${word}${gap}${volume + 1}`),
    );
  }
  return next;
}

export function nextVolume(project: Project): Project {
  const volume = Number(valueAt(project, ["book", "volume"]) ?? 1);
  // A copy of a class set would keep its names after the class list has been replaced.
  let next = hasClass(project)
    ? withValue(project, ["worksheet", "only"])
    : avoidingItself(project, volume);
  sectionsOf(next).forEach((_, index) => {
    next = withValues(next, ["section", index], { reroll: undefined, skip: undefined });
  });
  next = renumbered(next, volume);
  return withoutUnusedFiles(withValues(next, ["book"], { volume: volume + 1, isbn: undefined }));
}
