import type { OpenBook } from "./openBook";

export function isShortcut(event: KeyboardEvent, key: string): boolean {
  // AltGr counts as Ctrl with Alt, and types letters such as ż.
  return (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === key;
}

/** Undoes or redoes if the keys ask for it, and returns whether they did. */
export function travelByKey(book: OpenBook, event: KeyboardEvent): boolean {
  const isRedo = isShortcut(event, "y") || (isShortcut(event, "z") && event.shiftKey);
  if (event.defaultPrevented || !(isRedo || isShortcut(event, "z"))) return false;
  event.preventDefault();
  if (isRedo) book.redo();
  else book.undo();
  return true;
}
