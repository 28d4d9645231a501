/** Where each page stands in the scrolling view. Lengths are CSS pixels. */

import type { BookFile, Outline, Role } from "../types";

export const GAP = 22;
const CAPTION = 26;
const HEADING = 40;
/** Narrower than this, pages stand one below the other. */
const MIN_SPREAD = 620;
const ORDER: Role[] = ["cover", "book", "answers", "proof"];

export interface Leaf {
  role: Role;
  /** From 1. */
  page: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** Pixels to the point. */
  zoom: number;
}

export interface Layout {
  leaves: Leaf[];
  headings: { role: Role; top: number }[];
  height: number;
}

interface View {
  width: number;
  height: number;
  /** Whether the book's first page is a right-hand one. */
  isBound: boolean;
}

function layOutFile(file: BookFile, view: View, layout: Layout): void {
  const [pageWidth, pageHeight] = file.sizes[0] ?? [1, 1];
  const across =
    view.width >= MIN_SPREAD && pageWidth < 1.1 * pageHeight && file.sizes.length > 1 ? 2 : 1;
  const isBound = across === 2 && view.isBound && file.role === "book";
  const between = isBound || across === 1 ? 0 : GAP;
  const tallest = Math.max(view.height - CAPTION - 2 * GAP, 300);
  const zoom = Math.min(
    (view.width - 2 * GAP - between) / (across * pageWidth),
    tallest / pageHeight,
  );
  const width = Math.floor(zoom * pageWidth);
  const height = Math.floor(zoom * pageHeight);
  const left = (view.width - across * width - between) / 2;

  layout.headings.push({ role: file.role, top: layout.height });
  const top = layout.height + HEADING;
  for (let page = 1; page <= file.sizes.length; page++) {
    const slot = isBound ? page : page - 1;
    const row = top + Math.floor(slot / across) * (height + CAPTION + GAP / 2);
    layout.leaves.push({
      role: file.role,
      page,
      left: left + (slot % across) * (width + between),
      top: row,
      width,
      height,
      zoom,
    });
    layout.height = row + height + CAPTION;
  }
}

export function layOut(outline: Outline, view: View): Layout {
  const layout: Layout = { leaves: [], headings: [], height: 0 };
  for (const role of ORDER) {
    const file = outline.files.find((one) => one.role === role);
    if (file) layOutFile(file, view, layout);
  }
  return layout;
}
