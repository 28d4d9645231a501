/** One line at the foot of the window that says what just happened. */

import { signal } from "@preact/signals";

export interface Action {
  label: string;
  run: () => void;
}

export interface Notice {
  text: string;
  actions: Action[];
  /** Bad news stays until it is dismissed. */
  isLasting: boolean;
}

export const notice = signal<Notice | null>(null);

export function tell(text: string, ...actions: Action[]): void {
  notice.value = { text, actions, isLasting: false };
}

export function warn(text: string, ...actions: Action[]): void {
  notice.value = { text, actions, isLasting: true };
}

export function dismiss(): void {
  notice.value = null;
}

export function causeOf(failure: unknown): string {
  return (failure instanceof Error ? failure.message : String(failure)).replace(/^Error: /i, "");
}
