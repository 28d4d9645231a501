/** The control for a key that names a file: a picture, a font, a theme or another book. */

import type { AriaAttributes, JSX } from "preact";
import { useBook, useSetting } from "../book/context";
import type { OpenBook } from "../book/openBook";
import { withListText } from "../lists/places";
import { causeOf, warn } from "../notices";
import { extensionOf, freeName, nameFor, textOf } from "../spec/files";
import { SPEC_NAME, withFiles, withValue } from "../spec/project";
import { formsOf } from "../spec/schema";
import { inFolder } from "../spec/volumes";
import { readProject } from "../storage/zip";
import type { Path, Value } from "../types";
import { bytesOf, FileButton, onFileDrop } from "./files";

/** `valueFor` gets the name that the file has within the project. */
export async function chooseFile(
  book: OpenBook,
  path: Path,
  file: File,
  kinds: string[],
  said?: string,
  valueFor = (name: string): Value => name,
): Promise<void> {
  const bytes = await bytesOf(file, kinds);
  if (!bytes) return;
  const name = nameFor(book.project, file.name);
  book.choose(
    path,
    (project) => withValue(withFiles(project, { [name]: bytes }), path, valueFor(name)),
    said,
  );
}

/** Puts another saved book in a folder of this one. */
async function chooseProject(book: OpenBook, path: Path, file: File): Promise<void> {
  try {
    const other = await readProject(file);
    const folder = freeName(book.project, file.name.replace(/\.\w+$/, ""), "/");
    book.choose(path, (project) =>
      withValue(withFiles(project, inFolder(folder, other)), path, folder + SPEC_NAME),
    );
  } catch (failure) {
    warn(`${file.name} cannot be opened: ${causeOf(failure)}.`);
  }
}

export function FileBox({ path, aria }: { path: Path; aria: AriaAttributes }): JSX.Element {
  const book = useBook();
  const { key, node, value, choose } = useSetting(path);
  const own = formsOf(node).flatMap((form) => form["x-file"] ?? []);
  const kinds = key === "avoid" ? ["zip", ...own] : own;
  const name = typeof value === "string" && extensionOf(value) ? value : "";
  const markdown = kinds.includes("md") ? textOf(book.project, name) : null;
  const take = (file: File): Promise<void> =>
    key === "avoid" && extensionOf(file.name) === "zip"
      ? chooseProject(book, path, file)
      : chooseFile(book, path, file, kinds);
  return (
    <fieldset
      class="file"
      aria-labelledby={aria["aria-labelledby"]}
      onDrop={onFileDrop(take, kinds.includes("toml"))}
    >
      {markdown !== null && (
        <textarea
          {...aria}
          rows={6}
          value={markdown}
          onInput={({ currentTarget: { value: text } }) =>
            book.type(path, (base) => withListText(base, name, text))
          }
        />
      )}
      <div class="row">
        <FileButton kinds={kinds} onFiles={([file]) => file && take(file)}>
          Choose a file
        </FileButton>
        <span class="hint grow">{name || "or drop one here"}</span>
        {name && (
          <button type="button" class="quiet" onClick={() => choose(undefined)}>
            Remove
          </button>
        )}
      </div>
    </fieldset>
  );
}
