/** What was read from a list, with a menu over each column, and rows to correct or leave out. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook } from "../book/context";
import { Menu, toggled } from "../controls/Options";
import { parseKeys } from "../engine/library";
import { sentence } from "../problems/wording";
import { valueAt } from "../spec/project";
import {
  asList,
  asTable,
  type ListFile,
  oneOrList,
  type Path,
  type Reading,
  type Table,
} from "../types";
import {
  exampleOf,
  FIXED_ROLES,
  keysForRole,
  layoutOf,
  rolesOf,
  shownRoles,
  summaryOf,
} from "./columns";
import { EveryEntry } from "./EveryEntry";
import { type Cell, isClassPath, readingKeys, withCell, withListKeys } from "./places";

/** Rows are shown this many at a time. */
const PAGE_ROWS = 60;
const MAX_COLUMNS = 120;

interface Props {
  path: Path;
  reading: Reading;
  /** Sets how the list is read. */
  setKeys: (keys: Table) => void;
  correct: (cell: Cell, text: string) => void;
}

function CellBox({
  text,
  label,
  onDone,
}: {
  text: string;
  label: string;
  onDone: (text: string) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<{ over: string; text: string } | null>(null);
  return (
    <input
      type="text"
      aria-label={label}
      size={Math.min(30, Math.max(6, text.length))}
      value={draft?.over === text ? draft.text : text}
      onInput={({ currentTarget }) => setDraft({ over: text, text: currentTarget.value })}
      onChange={({ currentTarget }) => {
        onDone(currentTarget.value);
        setDraft(null);
      }}
    />
  );
}

function ColumnMenus({ path, reading, setKeys, width }: Props & { width: number }): JSX.Element {
  const roles = shownRoles(reading, asTable(valueAt(useBook().project, path)));
  const options = Object.entries({ ...rolesOf(path), "": "Not used" }).map(([value, label]) => ({
    value,
    label,
  }));
  const menu = (column: number): JSX.Element | string | undefined => {
    const role = roles[column] ?? "";
    // Cells beyond a table's last column are the rest of a text that has a comma in it.
    if (column >= roles.length && roles.at(-1) && layoutOf(reading) === "table") return "Continued";
    if (isClassPath(path) && role in FIXED_ROLES) return FIXED_ROLES[role];
    const onPick = (picked: string): void =>
      setKeys(keysForRole(path, reading, roles, column, picked));
    return (
      <Menu
        aria={{ "aria-label": `What column ${column + 1} holds` }}
        chosen={[role]}
        {...{ options, onPick }}
      />
    );
  };
  return (
    <tr>
      <th scope="col">Use</th>
      {Array.from({ length: width }, (_, column) => (
        <th key={column} scope="col">
          {options.length > 1 && menu(column)}
        </th>
      ))}
    </tr>
  );
}

function Row({
  path,
  reading,
  setKeys,
  correct,
  index,
  width,
}: Props & { index: number; width: number }): JSX.Element {
  const { number = 0, cells = [] } = reading.rows[index] ?? {};
  const skipped = asList(valueAt(useBook().project, [...path, "skip_rows"]));
  const omission = (column: number | null): string | undefined =>
    reading.left_out.find((one) => one.row === number && one.column === column)?.reason;
  const isSkipped = skipped.includes(number);
  const reason = isSkipped ? undefined : omission(null);
  // A list that is read anew without one row could be taken for another layout.
  const toggle = (): void =>
    setKeys({
      ...(isClassPath(path) ? {} : parseKeys(reading.keys)),
      skip_rows: oneOrList(toggled(skipped, number)),
    });
  return (
    <tr
      class={number === reading.header ? "heading" : isSkipped || reason ? "unused" : undefined}
      title={reason && sentence(reason)}
    >
      <td>
        {number !== reading.header && (
          <input
            type="checkbox"
            aria-label={`Use row ${number}`}
            checked={!isSkipped && !reason}
            disabled={!!reason}
            onChange={toggle}
          />
        )}
      </td>
      {Array.from({ length: width }, (_, column) => (
        <td
          key={column}
          class={
            omission(column + 1) || (reading.columns.length > 1 && reading.columns[column] === "")
              ? "unused"
              : undefined
          }
        >
          <CellBox
            text={cells[column] ?? ""}
            label={`Row ${number}, column ${column + 1}`}
            onDone={(text) => correct({ row: index, column }, text)}
          />
        </td>
      ))}
    </tr>
  );
}

/** Words that run on in a line have no columns, so each gets a row. */
function runOnRows({ reading, correct }: Props): JSX.Element[] {
  const cells = reading.rows.flatMap(({ cells }, row) =>
    cells.map((text, column) => ({ text, row, column })),
  );
  return cells
    .filter(({ text }) => text)
    .map(({ text, ...cell }, index) => (
      <tr key={`${cell.row} ${cell.column}`}>
        <td>
          <button
            type="button"
            class="icon"
            aria-label={`Leave out ${text}`}
            onClick={() => correct(cell, "")}
          >
            ✕
          </button>
        </td>
        <td>
          <CellBox
            text={text}
            label={`Word ${index + 1}`}
            onDone={(typed) => correct(cell, typed)}
          />
        </td>
      </tr>
    ));
}

export function ListTable({ path, list }: { path: Path; list: ListFile }): JSX.Element | null {
  const book = useBook();
  const [shownRows, setShownRows] = useState(PAGE_ROWS);
  const [reading] = list.readings;
  if (!reading || reading.rows.length === 0) return null;
  const setKeys = (keys: Table): void =>
    book.choose([...path, "columns"], (project) => withListKeys(project, path, keys));
  const correct = (cell: Cell, text: string): void => {
    book.type(path, (project) => withCell(project, path, reading, cell, text));
    book.endTyping();
  };
  const props = { path, reading, setKeys, correct };
  const width = Math.min(
    MAX_COLUMNS,
    reading.rows.slice(0, shownRows).reduce((most, row) => Math.max(most, row.cells.length), 1),
  );
  const isRunOn = layoutOf(reading) === "cells" && width > 1;
  const rows = isRunOn
    ? runOnRows(props)
    : reading.rows
        .slice(0, shownRows + 1)
        .map((_, index) => <Row key={index} {...props} {...{ index, width }} />);
  const isRead = reading.lists.length > 0 && list.readings.length === 1;
  const hasHeader = reading.header !== null;
  const toggleHeader = (): void =>
    setKeys(
      readingKeys({ separator: valueAt(book.project, [...path, "separator"]), header: !hasHeader }),
    );
  return (
    <div class="reading">
      {isRead && (
        <p role="status">
          <strong>{summaryOf(reading, path)}</strong>{" "}
          <span class="hint">
            {reading.lists.length > 1 || reading.columns.length > 1 ? exampleOf(reading) : ""}
          </span>
        </p>
      )}
      {isRead && <EveryEntry {...{ path, reading }} />}
      {list.sheets.length > 1 && (
        <Menu
          aria={{ "aria-label": "Spreadsheet tab" }}
          chosen={[list.sheet]}
          options={list.sheets.map((value) => ({ value, label: `Tab: ${value}` }))}
          onPick={(sheet) =>
            book.choose([...path, "file"], (project) =>
              withListKeys(
                project,
                path,
                readingKeys({ sheet: sheet ?? undefined, skip_rows: undefined }),
              ),
            )
          }
        />
      )}
      <div class="table">
        <table aria-label="What was read">
          {!isRunOn && (
            <thead>
              <ColumnMenus {...props} width={width} />
            </thead>
          )}
          <tbody>{rows.slice(0, shownRows)}</tbody>
        </table>
        {rows.length > shownRows && (
          <button type="button" class="link" onClick={() => setShownRows(2 * shownRows)}>
            Show more rows
          </button>
        )}
      </div>
      {!isRunOn && (
        <label class="check small">
          <input type="checkbox" checked={hasHeader} onChange={toggleHeader} /> The first row is a
          heading
        </label>
      )}
    </div>
  );
}
