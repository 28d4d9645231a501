/** All that was read from a list, entry by entry. Its table shows the lines as they were typed. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path, Reading } from "../types";
import { layoutOf, nounOf } from "./columns";

/** More entries than this would make typing slow. */
const MAX_ENTRIES = 3000;

function Lists({ lists }: Reading): JSX.Element {
  let room = MAX_ENTRIES;
  const shown = lists.flatMap((list) => {
    const entries = list.entries.slice(0, Math.max(0, room));
    room -= list.entries.length;
    return entries.length > 0 ? { ...list, entries } : [];
  });
  return (
    <div class="table">
      {shown.map(({ name, group, entries }, index) => (
        <div key={index}>
          <strong>{[name, group].filter(Boolean).join(", ")}</strong>
          <ul>
            {entries.map(([text, second], place) => (
              <li key={place}>
                {text}
                {second && <em> {second}</em>}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {room < 0 && <p class="hint">Only the first {MAX_ENTRIES} are shown.</p>}
    </div>
  );
}

export function EveryEntry({ path, reading }: { path: Path; reading: Reading }): JSX.Element {
  const [isOpen, setOpen] = useState<boolean | null>(null);
  // It starts open for lists under headings, since the table does not show where each begins.
  const isShown = isOpen ?? layoutOf(reading) === "headings";
  return (
    <details
      class="entries"
      open={isShown}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Check every {nounOf(path)} that was read</summary>
      {isShown && <Lists {...reading} />}
    </details>
  );
}
