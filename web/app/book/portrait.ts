/** Draws the small picture by which the home screen shows a book. */

import { savePicture } from "../storage/shelf";
import type { Edition } from "./maker";

const HEIGHT = 300;
const POINTS_PER_INCH = 72;
const MIN_DPI = 10;
/** The pages in view come first. */
const DELAY_MS = 600;

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });
}

/** The front is the right end of a cover, and about as wide as a page. */
async function frontOf(cover: Blob, [width = 1, height = 1]: number[]): Promise<string> {
  const image = new Image();
  image.src = await dataUrl(cover);
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round((image.height * width) / height), image.height];
  canvas.getContext("2d")?.drawImage(image, canvas.width - image.width, 0);
  return canvas.toDataURL();
}

async function draw(id: string, { outline, worker }: Edition): Promise<void> {
  const cover = outline.files.find((file) => file.role === "cover");
  const [, height = 1] = (cover ?? outline.files[0])?.sizes[0] ?? [];
  const dpi = Math.max(MIN_DPI, Math.round((POINTS_PER_INCH * HEIGHT) / height));
  const picture = cover
    ? frontOf(await worker.page("cover", 1, dpi), outline.files[0]?.sizes[0] ?? [])
    : dataUrl(await worker.page("book", outline.puzzles[0]?.page ?? 1, dpi));
  await savePicture(id, await picture);
}

export class Portrait {
  #planned: (() => Promise<void>) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #drawing = Promise.resolve();

  plan(id: string, edition: Edition | null): void {
    this.drop();
    this.#planned = edition ? () => draw(id, edition) : undefined;
    this.#timer = setTimeout(() => this.flush(), DELAY_MS);
  }

  drop(): void {
    clearTimeout(this.#timer);
    this.#planned = undefined;
  }

  /** A book without a new picture keeps its old one. */
  flush(): Promise<void> {
    this.#drawing = this.#planned?.().catch(() => {}) ?? this.#drawing;
    this.drop();
    return this.#drawing;
  }
}
