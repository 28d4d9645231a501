/** The settings, in a few tabs. */

import type { JSX } from "preact";
import { AdvancedPanel } from "../advanced/AdvancedPanel";
import { SpecView } from "../advanced/SpecView";
import { useBook } from "../book/context";
import { type Tab, tabOf, tabsOf, type View } from "../book/view";
import { parseSpec } from "../engine/library";
import { BookPanel, SheetPanel } from "../panels/BookPanel";
import { ClassPanel } from "../panels/ClassPanel";
import { CoverPanel } from "../panels/CoverPanel";
import { LookPanel } from "../panels/LookPanel";
import { PaperPanel } from "../panels/PaperPanel";
import { PuzzlesPanel } from "../panels/PuzzlesPanel";

const PANELS: Record<Tab, () => JSX.Element> = {
  Puzzles: PuzzlesPanel,
  Book: BookPanel,
  Sheet: SheetPanel,
  Class: ClassPanel,
  Cover: CoverPanel,
  Look: LookPanel,
  Paper: PaperPanel,
  Advanced: AdvancedPanel,
};

export function Panel({ view }: { view: View }): JSX.Element {
  const book = useBook();
  const { project } = book;
  const isBroken = parseSpec(project.spec) === null;
  const tabs = tabsOf(isBroken ? (book.lastGood ?? project) : project);
  // A book and a worksheet differ in two tabs, and each has its title in the second.
  const wanted = tabs.includes(view.tab.value) ? view.tab.value : (tabs[1] as Tab);
  const current = isBroken ? "Advanced" : wanted;
  const Content =
    isBroken || (current === "Advanced" && view.showsSpec.value) ? SpecView : PANELS[current];
  const hasError = (tab: Tab): boolean =>
    book.faults.value.some(
      (fault) => fault.isError && tabOf(project, fault.path) === tab && fault.path.length > 0,
    );
  return (
    <aside class="panel" aria-label="Settings">
      <nav class="tabs" aria-label="Kinds of settings">
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === current}
            class={hasError(tab) ? "alarm" : undefined}
            disabled={isBroken && tab !== current}
            onClick={() => view.open(tab)}
          >
            {tab}
          </button>
        ))}
      </nav>
      <div class="settings" key={current}>
        <Content />
      </div>
    </aside>
  );
}
