/** Sections and the user's own pages: tables that can be unfolded, moved and removed. */

import type { ComponentChildren, JSX } from "preact";
import { useBook, useView } from "../book/context";
import { type Change, startsWith, withItemMoved, withoutItem } from "../spec/project";

interface Props {
  list: string;
  index: number;
  count: number;
  title: string;
  facts?: string;
  children: ComponentChildren;
}

export function Card({ list, index, count, title, facts, children }: Props): JSX.Element {
  const book = useBook();
  const view = useView();
  const path = [list, index];
  const isOpen = view?.unfolded.value[list] === index;
  const hasError = book.faults.value.some((fault) => fault.isError && startsWith(fault.path, path));
  const act = (change: Change, said: string, unfolded: number): void => {
    book.choose([], change, said);
    view?.unfold(list, unfolded);
  };
  const move = (to: number): void =>
    act(
      (project) => withItemMoved(project, list, index, to),
      `“${title}” was moved.`,
      isOpen ? to : -1,
    );
  return (
    <section class="card" data-path={path.join(".")}>
      <div class="row tight">
        <h3 class="grow">
          <button
            type="button"
            class="fold"
            aria-expanded={isOpen}
            onClick={() => view?.unfold(list, isOpen ? -1 : index)}
          >
            {title} <span class="hint">{facts}</span>
            {hasError && <span class="badge">Has errors</span>}
          </button>
        </h3>
        {count > 1 && (
          <>
            <button
              type="button"
              class="icon"
              aria-label={`Move ${title} up`}
              title="Move up"
              disabled={index === 0}
              onClick={() => move(index - 1)}
            >
              ↑
            </button>
            <button
              type="button"
              class="icon"
              aria-label={`Move ${title} down`}
              title="Move down"
              disabled={index + 1 === count}
              onClick={() => move(index + 1)}
            >
              ↓
            </button>
          </>
        )}
        {(count > 1 || list !== "section") && (
          <button
            type="button"
            class="icon"
            aria-label={`Remove ${title}`}
            title="Remove"
            onClick={() =>
              act((project) => withoutItem(project, list, index), `“${title}” was removed.`, -1)
            }
          >
            ✕
          </button>
        )}
      </div>
      {isOpen && (
        <>
          {children}
          <button
            type="button"
            class="link"
            onClick={() => view?.reveal(book.project, path, ["Advanced"])}
          >
            More settings, under Advanced
          </button>
        </>
      )}
    </section>
  );
}
