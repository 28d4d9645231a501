/** A value with the steps that led to it, for undoing and redoing. */

import { batch, signal } from "@preact/signals";

const MAX_STEPS = 200;

export class History<State> {
  readonly past = signal<State[]>([]);
  readonly future = signal<State[]>([]);
  readonly present;

  constructor(first: State) {
    this.present = signal(first);
  }

  /** Begins a new step. */
  push(next: State): void {
    batch(() => {
      this.past.value = [...this.past.value, this.present.value].slice(-MAX_STEPS);
      this.amend(next);
    });
  }

  /** Makes a change part of the latest step. */
  amend(next: State): void {
    batch(() => {
      this.future.value = [];
      this.present.value = next;
    });
  }

  /** Takes the latest step back, so that it cannot be redone. */
  retract(): void {
    batch(() => {
      this.undo();
      this.future.value = [];
    });
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  #travel(from: typeof this.past, to: typeof this.past): void {
    const next = from.value.at(-1);
    if (next === undefined) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.present.value];
      this.present.value = next;
    });
  }
}
