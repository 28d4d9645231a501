/** Puts pictures into a text that is formatted with Markdown. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { withListText } from "../lists/places";
import { nameFor, PICTURE_KINDS, textOf } from "../spec/files";
import { valueAt, withFiles, withValue } from "../spec/project";
import { asTable, type Path, type Project } from "../types";
import { bytesOf, FileButton } from "./files";

/** Pictures that are chosen together share a row. */
function withPictures(
  project: Project,
  path: Path,
  pictures: [name: string, bytes: Uint8Array][],
): Project {
  const value = valueAt(project, path);
  const { file } = asTable(value);
  let next = project;
  const marks = pictures.map(([given, bytes]) => {
    const name = nameFor(next, given);
    next = withFiles(next, { [name]: bytes });
    return `![](${name})`;
  });
  const before = typeof file === "string" ? textOf(project, file) : value;
  const text = [before, marks.join(" ")].filter(Boolean).join("\n\n");
  return typeof file === "string" ? withListText(next, file, text) : withValue(next, path, text);
}

export function PictureButton({ path }: { path: Path }): JSX.Element {
  const book = useBook();
  const add = async (files: File[]): Promise<void> => {
    const pictures: [string, Uint8Array][] = [];
    for (const file of files) {
      const bytes = await bytesOf(file, PICTURE_KINDS);
      if (bytes) pictures.push([file.name, bytes]);
    }
    if (pictures.length > 0) book.choose(path, (project) => withPictures(project, path, pictures));
  };
  return (
    <div class="buttons">
      <FileButton kinds={PICTURE_KINDS} onFiles={add} isSeveral>
        Add pictures
      </FileButton>
    </div>
  );
}
