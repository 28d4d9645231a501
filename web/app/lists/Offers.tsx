/** What the app offers to do with a list that it has seen. */

import type { JSX } from "preact";
import { useBook, useView } from "../book/context";
import type { OpenBook } from "../book/openBook";
import { textOf } from "../spec/files";
import { isWorksheet, valueAt, withValue } from "../spec/project";
import { kindOf } from "../spec/schema";
import { asList, asTable, oneOrList, type Path, type Project, type Reading } from "../types";
import { layoutOf } from "./columns";
import { fileAt, isClassPath, sharers, withDroppedList, withTidiedList } from "./places";
import { isOnePlainList, looksLikeClass, oneOnEachLine, usedCells } from "./tidying";

const ROSTER = ["worksheet", "roster"];

export function chooseClass(
  book: OpenBook,
  name: string,
  bytes: Uint8Array,
  base = book.project,
): void {
  book.choose(
    ROSTER,
    () => withDroppedList(base, ["worksheet"], name, bytes),
    "That is now your class list.",
  );
}

function withoutUnusedColumns(project: Project, path: Path, reading: Reading): Project {
  const renumbered = (column: unknown): number =>
    reading.columns.slice(0, Number(column)).filter(Boolean).length;
  const columns = asList(valueAt(project, [...path, "column"])).map((column) =>
    typeof column === "number" ? renumbered(column) : column,
  );
  return withValue(
    withTidiedList(project, path, usedCells(reading)),
    [...path, "column"],
    oneOrList(columns),
  );
}

function Offer({
  text,
  label,
  onClick,
}: {
  text: string;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <p class="problem offer">
      {text}{" "}
      <button type="button" onClick={onClick}>
        {label}
      </button>
    </p>
  );
}

const NEEDS = /large print|dyslex|low vision|partially sighted|visually impaired/i;
const NEEDS_ADVICE =
  "A column that is not used mentions large print or dyslexia. To give those students pages that suit them, type Print over its heading in the table.";

function hasUnreadNeeds({ rows, columns, header }: Reading): boolean {
  const isUnread = (cell: string, column: number): boolean => !columns[column] && NEEDS.test(cell);
  const hasPrint = rows.some(
    (row) => row.number === header && row.cells.some((cell) => /^print/i.test(cell)),
  );
  return !hasPrint && rows.some((row) => row.cells.some(isUnread));
}

/** A puzzle of fewer words than this is hardly one. */
const MIN_SHARE = 5;

/** Returns how many words each puzzle would get, if a section has one list for several puzzles. */
function shareOf(project: Project, path: Path, { lists }: Reading): number | undefined {
  const section = valueAt(project, path.slice(0, 2));
  const { count, words_per_puzzle } = asTable(section);
  const isOneList = path.length === 3 && path[2] === "words" && lists.length === 1;
  if (!isOneList || words_per_puzzle !== undefined) return undefined;
  if (typeof count !== "number" || count < 2 || kindOf(section) === "bingo") return undefined;
  const share = Math.ceil((lists[0]?.entries.length ?? 0) / count);
  return share >= MIN_SHARE ? share : undefined;
}

export function Offers({ path, reading }: { path: Path; reading: Reading }): JSX.Element | null {
  const book = useBook();
  const view = useView();
  const { project } = book;
  const file = String(fileAt(project, path));
  const text = textOf(project, file) ?? "";
  const split = oneOnEachLine(text);
  const choose = (change: (now: Project) => Project): void =>
    book.choose([...path, "columns"], change, "The list was rewritten.");
  if (book.faults.value.some((fault) => fault.isError && fault.code !== "ambiguous-list"))
    return null;

  if (isClassPath(path)) {
    if (hasUnreadNeeds(reading)) return <p class="problem offer">{NEEDS_ADVICE}</p>;
    const hasUnused = reading.lists.length > 0 && reading.columns.includes("");
    const headings = reading.rows.find((row) => row.number === reading.header)?.cells ?? [];
    const unused = headings.filter((heading, column) => heading && !reading.columns[column]);
    const named = unused.length > 0 ? `: ${unused.join(", ")}` : "";
    return hasUnused ? (
      <Offer
        text={`Some columns are not needed${named}. They would be in any backup, and so would any rows that get no sheet.`}
        label="Remove them"
        onClick={() => choose((now) => withoutUnusedColumns(now, path, reading))}
      />
    ) : null;
  }
  if (isWorksheet(project) && looksLikeClass(reading)) {
    const move = (): void => {
      const base = sharers(project, path).reduce((next, one) => withValue(next, one), project);
      chooseClass(book, file, project.files[file] as Uint8Array, base);
      void view?.reveal(book.project, ROSTER);
    };
    return (
      <Offer
        text="This looks like a class list. As words, it stays saved on this device."
        label="Use it as my class list"
        onClick={move}
      />
    );
  }
  const share = shareOf(project, path, reading);
  if (share) {
    const key = [...path.slice(0, 2), "words_per_puzzle"];
    return (
      <Offer
        text="Every puzzle in this section has all of these words."
        label={`Share them out, ${share} to a puzzle`}
        onClick={() => book.choose(key, (now) => withValue(now, key, share))}
      />
    );
  }
  const isReadSo = layoutOf(reading) === "cells" && !/:| and | & /.test(text);
  const isTable = Boolean(reading.header) && reading.columns.filter(Boolean).length > 1;
  if (path.at(-1) !== "words" || !split || isReadSo || isTable || !isOnePlainList(reading))
    return null;
  return (
    <Offer
      text="Is this one list, with commas between its words?"
      label="Put each on a line of its own"
      onClick={() => choose((now) => withTidiedList(now, path, split))}
    />
  );
}
