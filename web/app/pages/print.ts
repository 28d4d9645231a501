/** Prints one file's pages through the browser's own dialog. */

import type { Edition } from "../book/maker";
import type { OnProgress } from "../engine/bookWorker";
import type { Role } from "../types";

export const MAX_PRINTED = 300;
/** A picture as high as its page may spill onto a second one. */
const SLACK_POINTS = 0.5;

export interface Printed {
  role: Role;
  /** The first and the last page, if not all are wanted. */
  pages?: [number, number];
}

/** The browser's own menu prints whatever is here, so this goes as soon as it is out of date. */
export function clearPrinted(): void {
  const holder = document.getElementById("printed");
  for (const old of holder?.querySelectorAll("img") ?? []) URL.revokeObjectURL(old.src);
  holder?.replaceChildren();
}

function loaded(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    image.onload = (): void => resolve(image);
    image.onerror = (): void => reject(new Error("a page could not be drawn"));
  });
}

export async function printFile(
  { outline, worker }: Edition,
  { role, pages }: Printed,
  onProgress: OnProgress,
): Promise<void> {
  const sizes = outline.files.find((file) => file.role === role)?.sizes ?? [];
  const [width = 0, height = 0] = sizes[0] ?? [];
  const style = document.createElement("style");
  style.textContent = `@page { size: ${width}pt ${height}pt; margin: 0 }
    #printed img { width: ${width}pt; height: ${height - SLACK_POINTS}pt }`;
  const images: HTMLImageElement[] = [];
  const [first, last] = pages ?? [1, sizes.length];
  for (let page = first; page <= last; page++) {
    images.push(await loaded(await worker.page(role, page)));
    onProgress({ done: images.length, total: last - first + 1 });
  }
  clearPrinted();
  document.getElementById("printed")?.append(style, ...images);
  window.print();
}
