/** The answers to a list that could mean several things, each with what it would give. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { parseKeys } from "../engine/library";
import type { Path, Table } from "../types";
import { exampleOf, summaryOf } from "./columns";
import { readingKeys, withListKeys } from "./places";
import { useList } from "./useList";

export function ListQuestion({ path, code }: { path: Path; code: string }): JSX.Element {
  const book = useBook();
  const list = useList(book.project, path);
  const answers: [title: string, example: string, keys: Table][] =
    code === "sheets-ignored"
      ? (list?.sheets ?? []).map((sheet) => [`The tab “${sheet}”`, "", { sheet }])
      : (list?.readings ?? []).map((reading) => [
          summaryOf(reading, path),
          exampleOf(
            reading,
            list?.readings.filter((other) => other !== reading),
          ),
          readingKeys(parseKeys(reading.keys)),
        ]);
  return (
    <>
      {!list && <span class="hint searching">Reading the list…</span>}
      {answers.map(([title, example, keys]) => (
        <button
          key={JSON.stringify(keys)}
          type="button"
          class="fix answer"
          onClick={() =>
            book.choose([...path, "file"], (project) => withListKeys(project, path, keys))
          }
        >
          <strong>{title}</strong> <span class="hint">{example}</span>
        </button>
      ))}
    </>
  );
}
