/** The book as spreads. Only the pages near the view exist. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { edition, isBuilding } from "../edition";
import { values } from "../project";
import { FILE_NAMES, Page } from "./Page";
import { type Leaf, layOut } from "./rows";

export function Pages(): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  const [view, setView] = useState({ width: 0, height: 0 });
  const [top, setTop] = useState(0);
  const shown = edition.value;
  const isBound = values.value?.worksheet === undefined;
  const layout = useMemo(
    () => shown && view.width > 0 && layOut(shown.outline, { ...view, isBound }),
    [shown, view, isBound],
  );

  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) =>
        entry && setView({ width: entry.contentRect.width, height: entry.contentRect.height }),
    );
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  // The page at the top of the view stays there when pages change their size or a cover is added.
  const anchor = useRef<{ leaf: Leaf; offset: number } | null>(null);
  const leaves = layout ? layout.leaves : [];
  useLayoutEffect(() => {
    const before = anchor.current;
    const now = leaves.find(
      (leaf) => leaf.role === before?.leaf.role && leaf.page === before.leaf.page,
    );
    if (before && now) scroller.current?.scrollTo(0, now.top + before.offset * now.height);
  }, [layout]);
  const onScroll = ({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }): void => {
    const leaf = scrollTop > 0 && leaves.find((one) => one.top + one.height > scrollTop);
    anchor.current = leaf ? { leaf, offset: (scrollTop - leaf.top) / leaf.height } : null;
    setTop(scrollTop);
  };

  const isWithin = (leaf: Leaf, margin: number): boolean =>
    leaf.top + leaf.height > top - margin && leaf.top < top + view.height + margin;
  return (
    <div class="pages">
      <section
        class="scroller"
        ref={scroller}
        onScroll={onScroll}
        aria-label="The pages"
        aria-busy={isBuilding.value}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        {shown && layout ? (
          <div class="sheets" style={{ height: `${layout.height + 60}px` }}>
            {layout.headings.map((heading) => (
              <h2 key={heading.role} style={{ top: `${heading.top}px` }}>
                {FILE_NAMES[heading.role]}
              </h2>
            ))}
            {leaves
              .filter((leaf) => isWithin(leaf, view.height / 2))
              .map((leaf) => (
                <Page
                  key={`${leaf.role} ${leaf.page}`}
                  {...{ leaf, shown }}
                  isSeen={isWithin(leaf, 0)}
                />
              ))}
          </div>
        ) : (
          <p class="waiting">
            {isBuilding.value ? "Making your pages…" : "The pages will appear here."}
          </p>
        )}
      </section>
      {layout && layout.headings.length > 1 && (
        <nav class="jumps" aria-label="Go to">
          {layout.headings.map((heading) => (
            <button
              key={heading.role}
              type="button"
              onClick={() => scroller.current?.scrollTo(0, heading.top)}
            >
              {FILE_NAMES[heading.role]}
            </button>
          ))}
        </nav>
      )}
    </div>
  );
}
