/** The user's own books. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadBackup } from "../book/deliveries";
import { Dialog } from "../controls/Dialog";
import { pictures } from "../engine/embedded";
import { parseSpec } from "../engine/library";
import { addressOf } from "../routes";
import { choiceLabel, kindsName } from "../spec/labels";
import { findSize, rangeOf, sizeChoices } from "../spec/printers";
import { choiceAt, isWorksheet, newProject } from "../spec/project";
import { kindOf } from "../spec/schema";
import { DELETED_DAYS } from "../storage/keeping";
import { erase, nameOf, peek, pictureCount, pictureOf, shelf } from "../storage/shelf";
import type { Book, StoredBook } from "../storage/stored";
import { asList } from "../types";
import { changeDetails, copyBook, deleteBook, startNextVolume } from "./books";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Editions of one book, and sheets of the same words, differ in this alone. */
function formatOf({ project: { spec } }: StoredBook): string {
  const project = newProject(spec);
  if (isWorksheet(project)) return kindsName(project);
  const range = rangeOf(project);
  const size = choiceAt(project, ["page", "size"]);
  const printer = range
    ? `, ${choiceLabel("printer", String(choiceAt(project, ["print", "printer"])))}`
    : "";
  return (findSize(sizeChoices(range), size)?.label ?? String(size)) + printer;
}

function Rename({ book, onClose }: { book: StoredBook; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(nameOf(book));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void changeDetails(book.id, { name: name.trim() || undefined });
    onClose();
  };
  return (
    <Dialog title="Rename" onClose={onClose}>
      <form onSubmit={onSubmit}>
        <div class="field">
          <input
            type="text"
            aria-label="Name"
            autofocus
            value={name}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <p class="hint">
            This name is for you, and for the files that you download. The printed title stays as it
            is.
          </p>
        </div>
        <button type="submit" class="primary">
          Save the name
        </button>
      </form>
    </Dialog>
  );
}

function BookCard({ book }: { book: StoredBook }): JSX.Element {
  const [picture, setPicture] = useState<string>();
  const [isRenaming, setRenaming] = useState(false);
  useEffect(() => void pictureOf(book.id).then(setPicture), [book.revision, pictureCount.value]);
  const values = parseSpec(book.project.spec) ?? {};
  const name = nameOf(book);
  const withBook = (act: (whole: Book) => void) => (): unknown =>
    peek(book.id).then((found) => found && act(found[0]));
  const actions: [label: string, run: () => unknown][] = [
    [
      values.worksheet ? "Next set" : "Next volume",
      withBook((whole) => startNextVolume(whole.project, whole)),
    ],
    ["Copy", () => copyBook(book)],
    ["Rename", () => setRenaming(true)],
    ["Back up", withBook((whole) => downloadBackup(name, whole.project))],
    ["Delete", () => deleteBook(book)],
  ];
  return (
    <li class="book">
      <a href={addressOf({ screen: "book", id: book.id })}>
        <span class="stand">
          <img
            class={picture && values.cover ? "front" : undefined}
            src={picture ?? pictures.choices.kind?.[kindOf(asList(values.section)[0])]}
            alt=""
          />
        </span>
        <strong>{name}</strong>
        <span class="hint">{formatOf(book)}</span>
        <span class="hint">{DATE.format(book.changed)}</span>
      </a>
      <div class="buttons">
        {actions.map(([label, run]) => (
          <button
            key={label}
            type="button"
            class="link"
            aria-label={`${label}: ${name}`}
            onClick={run}
          >
            {label}
          </button>
        ))}
      </div>
      {isRenaming && <Rename book={book} onClose={() => setRenaming(false)} />}
    </li>
  );
}

function Deleted({ books }: { books: StoredBook[] }): JSX.Element {
  return (
    <details class="deleted">
      <summary>Recently deleted ({books.length})</summary>
      <p class="hint">These are erased after {DELETED_DAYS} days.</p>
      {books.map((book) => (
        <div key={book.id} class="row">
          <span class="grow">{nameOf(book)}</span>
          <button
            type="button"
            aria-label={`Restore: ${nameOf(book)}`}
            onClick={() => changeDetails(book.id, { deleted: undefined })}
          >
            Restore
          </button>
          <button
            type="button"
            class="quiet"
            onClick={() => confirm(`Erase “${nameOf(book)}” for good?`) && erase(book)}
          >
            Erase now
          </button>
        </div>
      ))}
    </details>
  );
}

export function Shelf(): JSX.Element | null {
  const books = shelf.value.filter((book) => !book.deleted);
  const deleted = shelf.value.filter((book) => book.deleted);
  if (shelf.value.length === 0) return null;
  return (
    <section id="books">
      <h2>Your books and worksheets</h2>
      <p class="hint">
        They are saved in this browser as you work. Back up any that matter, in case the browser's
        data is cleared.
      </p>
      <ul class="books">
        {books.map((book) => (
          <BookCard key={book.id} book={book} />
        ))}
      </ul>
      {deleted.length > 0 && <Deleted books={deleted} />}
    </section>
  );
}
