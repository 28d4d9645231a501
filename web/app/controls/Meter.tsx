/** Shows how far a long job has come, with a way to stop it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Delivery } from "../book/deliveries";

/** This is longer than the pause before an error in half-typed text is shown. */
const LATE_MS = 900;

/** With `isLate`, a quick job shows nothing. */
export function Meter({
  label,
  progress,
  cancel,
  isLate,
}: Delivery & { isLate?: boolean }): JSX.Element | null {
  const [isShown, setShown] = useState(!isLate);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), LATE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  return (
    <div class="meter row">
      <span class="grow">{label}…</span>
      {progress ? (
        <progress key="known" aria-label={label} value={progress.done} max={progress.total} />
      ) : (
        <progress aria-label={label} />
      )}
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}
