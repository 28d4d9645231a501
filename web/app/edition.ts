/** Keeps the pages in step with the project. One worker holds the last good book, and another makes the next. */

import { batch, effect, signal } from "@preact/signals";
import { BookWorker, Cancelled } from "./engine/bookWorker";
import { notice, project } from "./project";
import type { Fault, Outline, Project } from "./types";

export interface Edition {
  outline: Outline;
  worker: BookWorker;
  project: Project;
}

export const edition = signal<Edition | null>(null);
export const faults = signal<Fault[]>([]);
export const isBuilding = signal(false);

let spare: BookWorker | undefined;
let busy: BookWorker | undefined;

export function reportCrash(failure: unknown): void {
  if (failure instanceof Cancelled) return;
  notice.value = `The book maker stopped (${failure}). Your work is safe. Undo the last change or make the book smaller, and it will start again.`;
}

async function build(module: WebAssembly.Module, next: Project): Promise<void> {
  const worker = spare ?? new BookWorker(module);
  spare = undefined;
  busy = worker;
  isBuilding.value = true;
  try {
    const outcome = await worker.build(next);
    spare = outcome.outline ? (edition.value?.worker ?? new BookWorker(module)) : worker;
    batch(() => {
      faults.value = outcome.faults;
      if (outcome.outline) edition.value = { outline: outcome.outline, worker, project: next };
    });
  } catch (failure) {
    worker.stop();
    reportCrash(failure);
  }
  if (busy === worker) {
    busy = undefined;
    isBuilding.value = false;
  }
}

/** So that another project's pages never stand in for this one's. */
export function closeEdition(): void {
  edition.peek()?.worker.stop();
  spare?.stop();
  spare = undefined;
  edition.value = null;
  faults.value = [];
}

export function followProject(module: WebAssembly.Module): void {
  effect(() => {
    const next = project.value;
    busy?.stop();
    // Not at once, so that changes made together are built together.
    queueMicrotask(() => {
      if (next === null) closeEdition();
      else if (next === project.peek()) void build(module, next);
    });
  });
}
