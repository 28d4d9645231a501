/** Prints one file's pages through the browser's own dialog. */

import type { Edition } from "../edition";
import type { BookFile } from "../types";

export const MAX_PRINTED = 300;

export async function printFile(shown: Edition, file: BookFile): Promise<void> {
  const holder = document.getElementById("printed");
  for (const old of holder?.querySelectorAll("img") ?? []) URL.revokeObjectURL(old.src);
  const [width, height] = file.sizes[0] ?? [0, 0];
  const style = document.createElement("style");
  style.textContent = `@page { size: ${width}pt ${height}pt; margin: 0 } #printed img { width: ${width}pt; height: ${height - 0.5}pt }`;

  const load = async (_: unknown, at: number): Promise<HTMLImageElement> => {
    const image = new Image();
    image.src = URL.createObjectURL(await shown.worker.page(file.role, at + 1));
    await new Promise((resolve) => image.addEventListener("load", resolve));
    return image;
  };
  holder?.replaceChildren(style, ...(await Promise.all(file.sizes.map(load))));
  window.print();
}

export function clearPrinted(): void {
  document.getElementById("printed")?.replaceChildren();
}
