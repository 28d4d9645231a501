/** What floats at the foot of the window: downloads, trouble with storage, and what just happened. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { deliveries, downloadBackup } from "../book/deliveries";
import { Meter } from "../controls/Meter";
import { dismiss, notice } from "../notices";
import { hasSaveFailed, nameOf, peek } from "../storage/shelf";
import { entries } from "../storage/visit";

const SHOWN_MS = 9000;

async function downloadUnsaved(): Promise<void> {
  for (const { book: stored } of [...entries.values()].filter((entry) => !entry.isSaved)) {
    const [book] = (await peek(stored.id)) ?? [];
    if (book) downloadBackup(nameOf(stored), book.project);
  }
}

export function StorageBanner(): JSX.Element | null {
  if (!hasSaveFailed.value) return null;
  return (
    <div class="problem error row storage" role="alert">
      <span class="grow">
        This browser's storage is full or turned off. Your latest work lasts only until you close
        this tab.
      </span>
      <button type="button" onClick={downloadUnsaved}>
        Download a backup
      </button>
    </div>
  );
}

export function Notices(): JSX.Element {
  const shown = notice.value;
  useEffect(() => {
    const timer = shown && !shown.isLasting ? setTimeout(dismiss, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  const act = (run: () => void): void => {
    dismiss();
    run();
  };
  return (
    <div class="notices" role="status">
      {deliveries.value.map((delivery) => (
        <Meter key={delivery.label} {...delivery} />
      ))}
      {shown && (
        <div class="notice row">
          <span class="grow">{shown.text}</span>
          {shown.actions.map(({ label, run }) => (
            <button key={label} type="button" onClick={() => act(run)}>
              {label}
            </button>
          ))}
          <button type="button" class="icon" aria-label="Dismiss" onClick={dismiss}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
