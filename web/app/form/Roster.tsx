/** The names that were read from a class list, to be checked and corrected. */

import type { JSX } from "preact";
import { edition } from "../edition";
import { setValue, values } from "../project";
import { asList, isTable } from "../types";
import { inFormWords } from "./wording";

export function Roster(): JSX.Element | null {
  const outline = edition.value?.outline;
  const sheet = values.value?.worksheet;
  if (!outline?.roster.length || !isTable(sheet)) return null;
  const names = [...new Set(outline.puzzles.flatMap((puzzle) => puzzle.pupil ?? []))];
  const leaveOut = (name: string): void =>
    setValue(["worksheet", "leave_out"], [...asList(sheet.leave_out), name]);
  return (
    <div class="field">
      <span class="label">The names that were read</span>
      <ul class="names">
        {names.map((name) => (
          <li key={name}>
            {name}
            <button
              type="button"
              class="icon"
              aria-label={`Leave out ${name}`}
              onClick={() => leaveOut(name)}
            >
              ✕
            </button>
          </li>
        ))}
      </ul>
      {sheet.only === undefined ? (
        <select
          class="reprint"
          aria-label="Reprint for one pupil"
          value=""
          onChange={({ currentTarget }) => setValue(["worksheet", "only"], [currentTarget.value])}
        >
          <option value="">Reprint for one pupil…</option>
          {names.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      ) : (
        <button
          type="button"
          class="reprint"
          onClick={() => setValue(["worksheet", "only"], undefined)}
        >
          Back to the whole class
        </button>
      )}
      <details class="more">
        <summary>How each row was read</summary>
        {outline.roster.map((line) => (
          <p key={line} class="hint">
            {inFormWords(line, ["worksheet"])}
          </p>
        ))}
      </details>
    </div>
  );
}
