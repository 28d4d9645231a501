/** One page. Its old picture stays until the new one is ready, so nothing flickers. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Edition, reportCrash } from "../edition";
import { edited } from "../engine/library";
import { changeSpec, project, values } from "../project";
import { asList, isTable, type Puzzle, type Role } from "../types";
import type { Leaf } from "./rows";

export const FILE_NAMES: Record<Role, string> = {
  book: "Pages",
  answers: "Answers",
  cover: "Cover",
  proof: "Cover with guides",
};

function addPlace(key: "reroll" | "skip", puzzle: Puzzle): void {
  const section = asList(values.value?.section)[puzzle.section];
  const places = asList(isTable(section) ? section[key] : undefined);
  changeSpec((spec) => edited(spec, ["section", puzzle.section, key], [...places, puzzle.place]));
}

function Spot({
  puzzle,
  zoom,
  isCurrent,
}: {
  puzzle: Puzzle;
  zoom: number;
  isCurrent: boolean;
}): JSX.Element {
  const [x0, y0, x1, y1] = puzzle.box;
  const style = {
    left: `${x0 * zoom}px`,
    top: `${y0 * zoom}px`,
    width: `${(x1 - x0) * zoom}px`,
    height: `${(y1 - y0) * zoom}px`,
  };
  return (
    <div class="spot" style={style} tabIndex={-1}>
      <button
        type="button"
        aria-disabled={!isCurrent}
        aria-label={`Another in the place of puzzle ${puzzle.number}`}
        onClick={() => isCurrent && addPlace("reroll", puzzle)}
      >
        Another
      </button>
      <button
        type="button"
        aria-disabled={!isCurrent}
        aria-label={`Leave out puzzle ${puzzle.number}`}
        onClick={() => isCurrent && addPlace("skip", puzzle)}
      >
        Leave out
      </button>
    </div>
  );
}

export function Page({
  leaf,
  shown,
  isSeen,
}: {
  leaf: Leaf;
  shown: Edition;
  isSeen: boolean;
}): JSX.Element {
  const { role, page } = leaf;
  const [picture, setPicture] = useState<{ url: string; of: Edition } | null>(null);
  useLayoutEffect(() => {
    if (picture?.of === shown) return;
    let isWanted = true;
    const draw = (): void => {
      shown.worker.page(role, page).then(
        (blob) => isWanted && setPicture({ url: URL.createObjectURL(blob), of: shown }),
        (failure) => isWanted && reportCrash(failure),
      );
    };
    // Pages in view go first, and those that are only scrolled past are never drawn.
    const timer = isSeen ? void draw() : setTimeout(draw, 150);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [shown, role, page]);
  useEffect(() => () => URL.revokeObjectURL(picture?.url ?? ""), [picture]);

  const name =
    role === "book" || role === "answers"
      ? `${role === "book" ? "Page" : "Answers, page"} ${page}`
      : FILE_NAMES[role];
  const puzzles =
    role === "book" ? shown.outline.puzzles.filter((puzzle) => puzzle.page === page) : [];
  const style = {
    left: `${leaf.left}px`,
    top: `${leaf.top}px`,
    width: `${leaf.width}px`,
    height: `${leaf.height}px`,
  };
  return (
    <figure class="page" style={style} data-fresh={picture?.of === shown}>
      {picture && <img src={picture.url} alt={name} />}
      {puzzles.map((puzzle) => (
        <Spot
          key={`${puzzle.number} ${puzzle.box}`}
          puzzle={puzzle}
          zoom={leaf.zoom}
          isCurrent={shown.project === project.value}
        />
      ))}
      {name !== FILE_NAMES[role] && <figcaption aria-hidden="true">{page}</figcaption>}
    </figure>
  );
}
