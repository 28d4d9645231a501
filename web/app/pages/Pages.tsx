/** The book as spreads. Only the pages near the view exist. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useBook } from "../book/context";
import { isWorksheet } from "../spec/project";
import type { Role } from "../types";
import { Jump } from "./Jump";
import { fileLabel } from "./landmarks";
import { Page } from "./Page";
import { type Leaf, layOut } from "./rows";

/** The room that a jump leaves above its page, and that the last page has below it, in pixels. */
const SPACE = 40;

/** The children stand in the bar above the pages. */
export function Pages({ children }: { children: ComponentChildren }): JSX.Element {
  const book = useBook();
  const scroller = useRef<HTMLElement>(null);
  const [view, setView] = useState({ width: 0, height: 0 });
  const [top, setTop] = useState(0);
  const shown = book.maker.edition.value;
  const isBound = !shown || !isWorksheet(shown.project);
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
  const onJump = (role: Role, page: number): void => {
    const leaf = leaves.find((one) => one.role === role && one.page === page);
    if (leaf) scroller.current?.scrollTo(0, leaf.top - SPACE / 4);
  };
  return (
    <div class="pages">
      <div class="row pagebar">
        {children}
        {shown && <Jump {...{ shown, onJump }} />}
      </div>
      <section
        class="scroller"
        ref={scroller}
        onScroll={onScroll}
        aria-label="The pages"
        aria-busy={!book.isSettled}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        {shown && layout ? (
          <div class="sheets" style={{ height: `${layout.height + SPACE}px` }}>
            {layout.headings.map((heading) => (
              <h2 key={heading.role} style={{ top: `${heading.top}px` }}>
                {fileLabel(shown.project, heading.role)}
                {heading.top === 0 && (
                  <span class="aside"> · Select anything on a page to change it</span>
                )}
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
            {book.isSettled ? "The pages will appear here." : "Making your pages…"}
          </p>
        )}
      </section>
    </div>
  );
}
