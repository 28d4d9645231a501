/** A page's picture. The old one stays until the new one is ready, so nothing flickers. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Edition } from "../book/maker";
import type { Role } from "../types";

/** Pages in view go first, and those that are only scrolled past are never drawn. */
const UNSEEN_DELAY_MS = 150;

export interface Picture {
  url: string;
  of: Edition;
}

export function usePicture(
  shown: Edition | null,
  role: Role,
  page: number,
  isSeen = true,
): Picture | null {
  const [picture, setPicture] = useState<Picture | null>(null);
  useLayoutEffect(() => {
    if (!shown || picture?.of === shown) return;
    let isWanted = true;
    // A worker fails here only if it was stopped or has a newer book, and then newer pages follow.
    const draw = (): void =>
      void shown.worker.page(role, page).then(
        (blob) => isWanted && setPicture({ url: URL.createObjectURL(blob), of: shown }),
        () => {},
      );
    const timer = isSeen ? void draw() : setTimeout(draw, UNSEEN_DELAY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [shown, role, page]);
  useEffect(() => () => URL.revokeObjectURL(picture?.url ?? ""), [picture]);
  return picture;
}
