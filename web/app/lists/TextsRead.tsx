/** What was read from a list of quotations. Their commas part no columns, so they get no table. */

import type { JSX } from "preact";
import type { ListFile, Path } from "../types";
import { summaryOf } from "./columns";
import { EveryEntry } from "./EveryEntry";

const MAX_SHOWN = 3;

export function TextsRead({ path, list }: { path: Path; list: ListFile }): JSX.Element | null {
  const [reading] = list.readings;
  if (!reading) return null;
  const entries = reading.lists.flatMap((one) => one.entries);
  return (
    <div class="reading">
      <strong>{summaryOf(reading, path)}</strong>
      {entries.slice(0, MAX_SHOWN).map(([text, author]) => (
        <p key={text} class="hint">
          “{text}”{author && <em> by {author}</em>}
        </p>
      ))}
      {entries.length > MAX_SHOWN && <EveryEntry {...{ path, reading }} />}
    </div>
  );
}
