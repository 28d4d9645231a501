/** Keeps the pages in step with the project. One worker holds the last good book, and another makes the next. */

import { batch, effect, signal } from "@preact/signals";
import { Cancelled, Press } from "./engine/press";
import { notice, project } from "./project";
import type { Fault, Outline, Project } from "./types";

export interface Edition {
  outline: Outline;
  press: Press;
  project: Project;
}

export const edition = signal<Edition | null>(null);
export const faults = signal<Fault[]>([]);
export const isBuilding = signal(false);

let spare: Press | undefined;
let busy: Press | undefined;

export function reportCrash(failure: unknown): void {
  if (failure instanceof Cancelled) return;
  notice.value = `The book maker stopped (${failure}). Your work is safe. Undo the last change or make the book smaller, and it will start again.`;
}

async function build(module: WebAssembly.Module, next: Project): Promise<void> {
  const press = spare ?? new Press(module);
  spare = undefined;
  busy = press;
  isBuilding.value = true;
  try {
    const outcome = await press.build(next);
    spare = outcome.outline ? (edition.value?.press ?? new Press(module)) : press;
    batch(() => {
      faults.value = outcome.faults;
      if (outcome.outline) edition.value = { outline: outcome.outline, press, project: next };
    });
  } catch (failure) {
    press.stop();
    reportCrash(failure);
  }
  if (busy === press) {
    busy = undefined;
    isBuilding.value = false;
  }
}

/** So that another project's pages never stand in for this one's. */
export function closeEdition(): void {
  edition.peek()?.press.stop();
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
