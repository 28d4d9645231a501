/** Adds one student to a class list that has columns, which are hard to type. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook } from "../book/context";
import type { Path, Reading } from "../types";
import { withRowsAsText } from "./places";

/** Returns the column of whole names, or those of first and last names in that order. */
function nameColumns({ columns, rows, lists }: Reading): number[] {
  const found = columns.flatMap((role, column) => (role === "name" ? column : []));
  const [left = 0, right = 0] = found;
  const names = new Set(lists[0]?.entries.map(([name]) => name));
  const isReversed = rows.some(({ cells }) => names.has(`${cells[right]} ${cells[left]}`));
  return isReversed ? found.toReversed() : found;
}

function withStudent(reading: Reading, name: string): Reading {
  const [first = 0, last] = nameColumns(reading);
  const [given = "", ...family] = name.split(/\s+/);
  const cells = reading.columns.map(() => "");
  cells[first] = last === undefined ? name : given;
  if (last !== undefined) cells[last] = family.join(" ");
  const number = (reading.rows.at(-1)?.number ?? 0) + 1;
  return { ...reading, rows: [...reading.rows, { number, cells, is_hidden: false }] };
}

export function AddStudent({
  path,
  reading,
}: {
  path: Path;
  reading: Reading;
}): JSX.Element | null {
  const book = useBook();
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  if (reading.columns.length < 2 || !reading.columns.includes("name")) return null;
  const add = (event: Event): void => {
    event.preventDefault();
    const grown = withStudent(reading, name);
    book.choose(
      [...path, "roster"],
      (now) => withRowsAsText(now, path, grown),
      `${name} was added.`,
    );
    setTyped("");
  };
  return (
    <form class="row field" onSubmit={add}>
      <input
        type="text"
        aria-label="A new student's name"
        placeholder="A new student's name"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit" disabled={!name}>
        Add
      </button>
    </form>
  );
}
