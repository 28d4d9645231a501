/** Goes to a part of the book, or to a page by its number. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Edition } from "../book/maker";
import { wholeNumber } from "../spec/typed";
import type { Role } from "../types";
import { landmarksOf } from "./landmarks";

interface Props {
  shown: Edition;
  onJump: (role: Role, page: number) => void;
}

export function Jump({ shown, onJump }: Props): JSX.Element | null {
  const landmarks = useMemo(() => landmarksOf(shown.project, shown.outline), [shown]);
  const last = shown.outline.files[0]?.sizes.length ?? 1;
  const toLandmark = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const landmark = landmarks[Number(currentTarget.value)];
    if (landmark) onJump(landmark.role, landmark.page);
    currentTarget.selectedIndex = 0;
  };
  const toPage = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const page = wholeNumber(currentTarget.value);
    if (page) onJump("book", Math.max(1, Math.min(page, last)));
  };
  if (landmarks.length < 2 && last < 3) return null;
  return (
    <nav class="row jump" aria-label="Go to">
      <select aria-label="Go to a part" onChange={toLandmark}>
        <option value={-1}>Go to…</option>
        {landmarks.map(({ label }, index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
      <input
        type="text"
        inputMode="numeric"
        aria-label="Go to a page"
        placeholder="Page"
        onInput={toPage}
      />
    </nav>
  );
}
