/** Puts a file that is dropped on the editor where it should go. */

import { chooseFile } from "../controls/FileBox";
import { bytesOf } from "../controls/files";
import { chooseList } from "../lists/ListEditor";
import { chooseClass } from "../lists/Offers";
import { TERM } from "../lists/places";
import { type Action, tell, warn } from "../notices";
import { addOwnPictures, picturesKeyOf } from "../pictures/Pictures";
import { decoded } from "../spec/art";
import { extensionOf, LIST_KINDS, nameFor, PICTURE_KINDS } from "../spec/files";
import { isWorksheet, sectionsOf, valueAt, withFiles, withItem } from "../spec/project";
import { takesKey } from "../spec/schema";
import { hasTerm } from "../spec/term";
import { asTable, type Path, type Project } from "../types";
import type { OpenBook } from "./openBook";
import type { View } from "./view";

/** A picture this near to the shape of the cover was surely made to fill it. */
const PROPORTION_SLACK = 0.2;

async function dropOnFront(book: OpenBook, file: File): Promise<Path> {
  const [width = 1, height = 1] = book.maker.edition.value?.outline.coverArt ?? [];
  const image = await decoded(file.name, file);
  const proportion = image.naturalWidth / image.naturalHeight;
  const isFinished = Math.abs(proportion / (width / height) - 1) <= PROPORTION_SLACK;
  const isFront = isFinished || valueAt(book.project, ["cover", "front"]) !== undefined;
  const path = ["cover", isFront ? "front" : "picture"];
  const said = isFront
    ? "Your picture is now the whole front."
    : `Your picture is under the title. To fill the whole front, it would need ${width} × ${height} pixels.`;
  await chooseFile(book, path, file, PICTURE_KINDS, said);
  return path;
}

async function dropAsPage(book: OpenBook, file: File, after: number | undefined): Promise<void> {
  const bytes = await bytesOf(file, PICTURE_KINDS);
  const picture = nameFor(book.project, file.name);
  const page = { picture, place: after === undefined ? undefined : { after } };
  if (bytes)
    book.choose(
      [],
      (project) => withItem(withFiles(project, { [picture]: bytes }), "insert", page),
      "Your picture has a page of its own.",
    );
}

/** Returns the setting that got the picture, if there is one to show. */
async function dropPicture(
  book: OpenBook,
  file: File,
  [table, key]: Path,
  puzzle?: number,
): Promise<Path | undefined> {
  const put = async (path: Path, said: string): Promise<Path> => {
    await chooseFile(book, path, file, PICTURE_KINDS, said, (name) =>
      path.at(-1) === "shape" ? { file: name } : name,
    );
    return path;
  };
  if (table === "cover")
    return key === "front"
      ? dropOnFront(book, file)
      : put(["cover", "back"], "Your picture is now the whole back.");
  if (table === "insert")
    return put([table, Number(key), "picture"], "Your picture is on this page.");
  const picturesKey = table === "section" && picturesKeyOf(sectionsOf(book.project)[Number(key)]);
  if (picturesKey) {
    const path = ["section", Number(key), picturesKey];
    await addOwnPictures(book, path, [file]);
    return path;
  }
  if (table === "section" && takesKey(sectionsOf(book.project)[Number(key)], "shape")) {
    return put(
      [table, Number(key), "shape"],
      "The puzzles of this section now have your picture's shape.",
    );
  }
  if (table === undefined || isWorksheet(book.project))
    warn(
      "Drop a picture on a cover, on a page of a book, on a picture puzzle, or on a maze or word search that should have its shape.",
    );
  else await dropAsPage(book, file, puzzle);
  return undefined;
}

function wordsPathOf(project: Project, section: number): Path | undefined {
  const table = sectionsOf(project)[section] ?? {};
  if ("questions" in table) return ["section", section, "questions"];
  if (takesKey(table, "texts")) return ["section", section, "texts"];
  if (takesKey(table, "words"))
    return hasTerm(project) && !("words" in table) ? TERM : ["section", section, "words"];
  const key = ["words", "questions"].find(
    (name) => name in asTable(sectionsOf(project)[section]?.trail),
  );
  return key === undefined ? undefined : ["section", section, "trail", key];
}

async function dropAsClass(book: OpenBook, file: File): Promise<void> {
  const bytes = await bytesOf(file, LIST_KINDS);
  if (bytes) chooseClass(book, file.name, bytes);
}

/** On a worksheet, a list may be words or a class, so the user is asked. */
function dropList(book: OpenBook, view: View, file: File, [table, index]: Path): void {
  const sections = table === "section" ? [Number(index)] : [];
  const all = [...sections, ...sectionsOf(book.project).keys()];
  const words = all.map((section) => wordsPathOf(book.project, section)).find(Boolean);
  const uses: Action[] = [];
  if (words)
    uses.push({
      label: "Words for the puzzles",
      run: () => chooseList(book, words, file).then(() => view.reveal(book.project, words)),
    });
  if (isWorksheet(book.project))
    uses.push({
      label: "My class list",
      run: () =>
        dropAsClass(book, file).then(() => view.reveal(book.project, ["worksheet", "roster"])),
    });
  if (uses.length === 0)
    tell("These puzzles use no list. Choose a kind with words first, such as a word search.");
  else if (uses.length === 1 && words) uses[0]?.run();
  else warn(`What does ${file.name} hold?`, ...uses);
}

/** `target` is the setting that the page under the pointer comes from, and `puzzle` a puzzle on that page. */
export async function dropFile(
  book: OpenBook,
  view: View,
  file: File,
  target: Path = [],
  puzzle?: number,
): Promise<void> {
  const extension = extensionOf(file.name);
  if (LIST_KINDS.includes(extension)) return dropList(book, view, file, target);
  if (!PICTURE_KINDS.includes(extension)) {
    return warn(
      `${file.name} cannot be used here. You can drop a picture, a list in a text file or a spreadsheet, or a saved book.`,
    );
  }
  const path = await dropPicture(book, file, target, puzzle);
  if (path) await view.reveal(book.project, path);
}
