/** One page, whose parts lead to their settings. */

import type { JSX } from "preact";
import { useBook, useView } from "../book/context";
import { dropFile } from "../book/drops";
import type { Edition } from "../book/maker";
import { onFileDrop } from "../controls/files";
import { pupilLabels } from "../spec/names";
import { parsePath, valueAt } from "../spec/project";
import { withAnother, withoutPuzzle } from "../spec/switches";
import type { Bounds, Puzzle, Region } from "../types";
import { fileLabel, partLabel } from "./landmarks";
import type { Leaf } from "./rows";
import { usePicture } from "./usePicture";

/** A side of the cover without finished art leads to its text. */
const COVER_TEXTS: Record<string, string> = {
  "cover.front": "book.title",
  "cover.back": "cover.blurb",
};

function placed([left, top, right, bottom]: Bounds, zoom: number): Record<string, string> {
  const pixels = (points: number): string => `${points * zoom}px`;
  return {
    left: pixels(left),
    top: pixels(top),
    width: pixels(right - left),
    height: pixels(bottom - top),
  };
}

function Part({
  region,
  zoom,
  puzzle,
}: {
  region: Region;
  zoom: number;
  puzzle?: number;
}): JSX.Element {
  const book = useBook();
  const view = useView();
  const path = parsePath(region.key);
  const label = partLabel(book.project, path);
  const open = (): void => {
    const text = valueAt(book.project, path) === undefined ? COVER_TEXTS[region.key] : undefined;
    void view?.reveal(book.project, text ? parsePath(text) : path, text ? ["Cover"] : undefined);
  };
  return (
    <button
      type="button"
      class="part"
      style={placed(region.bounds, zoom)}
      aria-label={`Change: ${label}`}
      onClick={open}
      onDrop={onFileDrop((file) => view && dropFile(book, view, file, path, puzzle))}
    >
      <span>✎ {label}</span>
    </button>
  );
}

function Spot({
  puzzle,
  zoom,
  shown,
}: {
  puzzle: Puzzle;
  zoom: number;
  shown: Edition;
}): JSX.Element {
  const book = useBook();
  const view = useView();
  const { section, number, set } = puzzle;
  const { pupils, puzzles } = shown.outline;
  const pupil = pupilLabels(pupils)[set];
  const whose =
    pupil === undefined ? "" : ` of ${typeof pupil === "number" ? "sheet " : ""}${pupil}`;
  const isCurrent = shown.project === book.project;
  const isOnlyOne = !puzzles.some(
    (other) => other.section === section && other.place !== puzzle.place,
  );
  const isGiven = valueAt(book.project, ["section", section, "given"]) !== undefined;
  const open = (): void => void view?.reveal(book.project, ["section", section]);
  const another = (): void =>
    book.choose(
      ["section", section, "reroll"],
      (project) => withAnother(project, puzzle, pupil),
      `Puzzle ${number}${whose} was replaced.`,
    );
  const leaveOut = (): void =>
    book.choose(
      ["section", section, "skip"],
      (project) => withoutPuzzle(project, puzzle),
      `Puzzle ${number} was left out${whose && " for everyone"}.`,
    );
  // A finger has no way to point, so its first tap only shows the buttons.
  const onClick = (event: MouseEvent): void =>
    matchMedia("(hover: hover) and (min-width: 721px)").matches
      ? open()
      : (event.currentTarget as HTMLElement).focus();
  return (
    <div class="spot" style={placed(puzzle.box, zoom)}>
      <button
        type="button"
        class="whole"
        aria-label={`Puzzle ${number}${whose}`}
        onClick={onClick}
        onDrop={onFileDrop(
          (file) => view && dropFile(book, view, file, ["section", section], number),
        )}
      />
      <div class="tools">
        {!isGiven && (
          <button
            type="button"
            aria-disabled={!isCurrent}
            aria-label={`Another puzzle in place of ${number}${whose}`}
            onClick={() => isCurrent && another()}
          >
            Another
          </button>
        )}
        {!isOnlyOne && (
          <button
            type="button"
            aria-disabled={!isCurrent}
            aria-label={`Leave out puzzle ${number}${whose}`}
            onClick={() => isCurrent && leaveOut()}
          >
            Leave out
          </button>
        )}
        <button type="button" aria-label={`Settings of puzzle ${number}${whose}`} onClick={open}>
          Settings
        </button>
      </div>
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
  const { role, page, zoom } = leaf;
  const picture = usePicture(shown, role, page, isSeen);
  const isNumbered = role === "book" || role === "answers";
  const name = isNumbered
    ? `${role === "book" ? "Page" : "Answer key, page"} ${page}`
    : fileLabel(shown.project, role);
  const regions = shown.outline.files
    .find((file) => file.role === role)
    ?.regions.filter((region) => region.page === page);
  const puzzles =
    role === "book" ? shown.outline.puzzles.filter((puzzle) => puzzle.page === page) : [];
  const style = placed([leaf.left, leaf.top, leaf.left + leaf.width, leaf.top + leaf.height], 1);
  return (
    <figure class="page" style={style} data-fresh={picture?.of === shown}>
      {picture && <img src={picture.url} alt={name} draggable={false} />}
      {regions?.map((region, index) => (
        <Part key={index} {...{ region, zoom }} puzzle={puzzles.at(-1)?.number} />
      ))}
      {puzzles.map((puzzle, index) => (
        <Spot key={index} {...{ puzzle, zoom, shown }} />
      ))}
      {isNumbered && <figcaption aria-hidden="true">{page}</figcaption>}
    </figure>
  );
}
