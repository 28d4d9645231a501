/** Hands files to the browser, under names that tell books apart. */

const MAX_STEM = 60;
/** The browser needs a file's address until it has begun to save it. */
const ADDRESS_LIFE_MS = 60_000;

/** Returns a book's name as the start of a file's name. A volume's number, at its end, is never cut off. */
export function stemOf(name: string): string {
  const words = (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzles"]).join("-");
  const [ending = ""] = /(-(volume|set)-\d+)?(-copy)?$/.exec(words) ?? [];
  return [...words.slice(0, words.length - ending.length)].slice(0, MAX_STEM).join("") + ending;
}

export function download(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
