/** A list of words, questions or students: typed, pasted or dropped, and shown as it was read. */

import type { AriaAttributes, JSX } from "preact";
import { useBook } from "../book/context";
import type { OpenBook } from "../book/openBook";
import { reader } from "../book/reader";
import { Problems } from "../controls/Field";
import { bytesOf, FileButton, onFileDrop } from "../controls/files";
import { warn } from "../notices";
import { LIST_KINDS, textOf } from "../spec/files";
import { withClass } from "../spec/names";
import { type Change, isWorksheet, withValue } from "../spec/project";
import { isSample } from "../spec/samples";
import type { Path, Project, Reading } from "../types";
import { AddStudent } from "./AddStudent";
import { ListTable } from "./ListTable";
import { chooseClass, Offers } from "./Offers";
import {
  fileAt,
  inlineText,
  isClassPath,
  probeFor,
  sharers,
  withDroppedList,
  withOwnCopy,
  withRowsAsText,
  withTypedList,
} from "./places";
import { TextsRead } from "./TextsRead";
import { looksLikeClass } from "./tidying";
import { useList } from "./useList";

/** A longer text would make typing slow. It can still be corrected in the table. */
const MAX_TYPED = 200_000;

function keyPathOf(path: Path): Path {
  return [...path, isClassPath(path) ? "roster" : "file"];
}

/** A class list is kept only for the visit, so one that is dropped on the words is asked about first. */
export async function chooseList(book: OpenBook, path: Path, file: File): Promise<void> {
  const bytes = await bytesOf(file, LIST_KINDS);
  if (!bytes) return;
  const change: Change = (project) => withDroppedList(project, path, file.name, bytes);
  const use = (): void => book.choose(keyPathOf(path), change, `${file.name} was read.`);
  if (isClassPath(path) || !isWorksheet(book.project)) return use();
  const [list] = await reader.get().lists(probeFor(change(book.project), path));
  if (!list?.readings.some(looksLikeClass)) return use();
  warn(
    `${file.name} looks like a class list.`,
    { label: "Use it as my class list", run: () => chooseClass(book, file.name, bytes) },
    { label: "Use it as words", run: use },
  );
}

/** Without any text, a class goes back to the sample, and a section's own words to the ready-made ones. */
function withText(project: Project, path: Path, text: string, isFresh: boolean): Project {
  const isAlone = path.length === 3 && sharers(project, path).length === 1;
  if (text === "" && isClassPath(path)) return withClass(project, null);
  if (text === "" && isAlone) return withValue(project, path);
  return withTypedList(project, path, text, isFresh);
}

function Sharing({ path }: { path: Path }): JSX.Element | null {
  const book = useBook();
  const others = sharers(book.project, path)
    .slice(1)
    .map((other) => Number(other[1]) + 1);
  if (others.length === 0) return null;
  return (
    <p class="hint">
      This list is also used by section {others.join(" and ")}.{" "}
      <button
        type="button"
        class="link"
        onClick={() =>
          book.choose(
            path,
            (project) => withOwnCopy(project, path),
            "This section now has a list of its own.",
          )
        }
      >
        Give this section its own
      </button>
    </p>
  );
}

/** A workbook's rows go into the box. Any other file that cannot be typed in gives way to an empty one. */
function TypeButton({ path, reading }: { path: Path; reading: Reading | undefined }): JSX.Element {
  const book = useBook();
  const isCarried =
    reading !== undefined && reading.rows.flatMap((row) => row.cells).join().length < MAX_TYPED / 2;
  const change: Change = (now) =>
    isCarried ? withRowsAsText(now, path, reading) : withText(now, path, "", true);
  const said = isCarried
    ? "You can now add to the list in the box. Your file is unchanged."
    : "The file is no longer used.";
  return (
    <button type="button" class="quiet" onClick={() => book.choose(keyPathOf(path), change, said)}>
      {isCarried ? "Edit as text" : "Type instead"}
    </button>
  );
}

interface Props {
  path: Path;
  aria: AriaAttributes;
  placeholder: string;
}

export function ListEditor({ path, aria, placeholder }: Props): JSX.Element {
  const book = useBook();
  const { project } = book;
  const file = fileAt(project, path);
  const inline = file === undefined ? inlineText(project, path) : null;
  const isFresh = isSample(project, isClassPath(path) ? keyPathOf(path) : path);
  const text = file === undefined ? (inline ?? "") : textOf(project, file);
  const list = useList(project, path);
  const isTypable = text !== null && text.length <= MAX_TYPED;
  const take = (one: File): Promise<void> => chooseList(book, path, one);
  const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }): void =>
    book.type(keyPathOf(path), (base) =>
      withText(base, path, value, isSample(base, isClassPath(path) ? keyPathOf(path) : path)),
    );
  return (
    <fieldset class="list" aria-label="The list" onDrop={onFileDrop(take)}>
      <div class="source">
        {isTypable && (
          <textarea
            {...aria}
            rows={6}
            wrap={!isFresh && text?.includes("\t") ? "off" : "soft"}
            autocapitalize="off"
            spellcheck={!isClassPath(path)}
            value={isFresh ? "" : (text ?? "")}
            placeholder={placeholder}
            onInput={onInput}
          />
        )}
        <div class="row">
          <FileButton kinds={LIST_KINDS} onFiles={([one]) => one && take(one)}>
            Choose a file
          </FileButton>
          <span class="hint grow">{isTypable ? "or drop one here" : file}</span>
          {!isTypable && (
            <TypeButton path={path} reading={text === null ? list?.readings[0] : undefined} />
          )}
        </div>
        {isFresh && <p class="hint">Until you type or paste your own, the pages show a sample.</p>}
        <Sharing path={path} />
        {list?.readings[0] && !isFresh && isClassPath(path) && (
          <AddStudent path={path} reading={list.readings[0]} />
        )}
        {list?.readings[0] && !isFresh && <Offers path={path} reading={list.readings[0]} />}
        <Problems path={isClassPath(path) ? keyPathOf(path) : path} />
      </div>
      {list &&
        !isFresh &&
        (path.at(-1) === "texts" ? (
          <TextsRead path={path} list={list} />
        ) : (
          <ListTable {...{ path, list }} />
        ))}
    </fieldset>
  );
}
