/** One book: its settings beside its pages. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { BookContext, useBook, ViewContext } from "../book/context";
import { dropFile } from "../book/drops";
import { OpenBook } from "../book/openBook";
import { isShortcut, travelByKey } from "../book/shortcuts";
import { View } from "../book/view";
import { tell, warn } from "../notices";
import { Pages } from "../pages/Pages";
import {
  BuildBanner,
  ErrorBanner,
  LostChoicesBanner,
  NamesBanner,
  ReprintBanner,
} from "../problems/Banners";
import { Consent } from "../problems/Consent";
import { Problem } from "../problems/Problem";
import { go, goBackTo, goInstead, route } from "../routes";
import { counted } from "../spec/labels";
import { hasSaveFailed, lastFork, load } from "../storage/shelf";
import { takeFromQuickForm } from "./books";
import { Finish } from "./Finish";
import { Panel } from "./Panel";
import { useDrops } from "./useDrops";
import { useOpenBook } from "./useOpenBook";

const MAX_NOTES = 20;

function Header({ id }: { id: string }): JSX.Element {
  const book = useBook();
  const { past, future } = book.history;
  return (
    <header class="bar">
      <button type="button" class="quiet" onClick={() => go({ screen: "home" })}>
        ‹ Home
      </button>
      <h1 class="grow">
        {book.name} {!hasSaveFailed.value && <span class="hint wide">Saved on this device</span>}
      </h1>
      <button
        type="button"
        class="icon"
        aria-label="Undo"
        title="Undo"
        data-repeats
        disabled={past.value.length === 0}
        onClick={() => book.undo()}
      >
        ↶
      </button>
      <button
        type="button"
        class="icon"
        aria-label="Redo"
        title="Redo"
        data-repeats
        disabled={future.value.length === 0}
        onClick={() => book.redo()}
      >
        ↷
      </button>
      <button
        type="button"
        class="primary"
        aria-label="Print or download"
        onClick={() => go({ screen: "book", id, isFinishing: true })}
      >
        Print<span class="wide"> or download</span>
      </button>
    </header>
  );
}

function Status(): JSX.Element {
  const book = useBook();
  const [showsNotes, setShowsNotes] = useState(false);
  const outline = book.maker.edition.value?.outline;
  const hasError = book.faults.value.some((fault) => fault.isError);
  const notes = hasError ? [] : book.faults.value;
  const tally =
    outline && `${outline.tally} on ${counted(outline.files[0]?.sizes.length ?? 0, "page")}`;
  return (
    <>
      <span class="hint grow status" role="status">
        {hasError && outline ? "These are your last good pages." : tally}
      </span>
      {notes.length > 0 && (
        <button
          type="button"
          class="notes"
          aria-expanded={showsNotes}
          onClick={() => setShowsNotes(!showsNotes)}
        >
          {notes.length} to check
        </button>
      )}
      {showsNotes && notes.length > 0 && (
        <div class="popup">
          {notes.slice(0, MAX_NOTES).map((fault) => (
            <Problem key={fault.message} fault={fault} />
          ))}
        </div>
      )}
    </>
  );
}

function useShortcuts(book: OpenBook, id: string): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // Boxes that are not part of the book keep the browser's own undo.
      if (!(event.target as Element).closest?.(".jump, form, dialog")) travelByKey(book, event);
      if (!isShortcut(event, "p")) return;
      event.preventDefault();
      if (!document.querySelector("dialog")) go({ screen: "book", id, isFinishing: true });
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function Workspace({ id }: { id: string }): JSX.Element {
  const book = useBook();
  const view = useMemo(() => new View(id, book.project), []);
  const isFinishing = route.value.screen === "book" && route.value.isFinishing;
  const showsSettings = view.showsSettings.value;
  useShortcuts(book, id);
  useDrops((file) => dropFile(book, view, file));
  useEffect(() => {
    document.title = `${book.name} · puzzlebook`;
    return () => {
      document.title = "puzzlebook";
    };
  }, [book.name]);
  const turn = (label: string, isSettings: boolean): JSX.Element => (
    <button
      type="button"
      aria-current={showsSettings === isSettings}
      onClick={() => {
        view.showsSettings.value = isSettings;
      }}
    >
      {label}
    </button>
  );
  return (
    <ViewContext.Provider value={view}>
      <div class={showsSettings ? "editor choosing" : "editor"} onFocusOut={() => book.endTyping()}>
        <Header id={id} />
        <Panel view={view} />
        <main>
          <Pages>
            <Status />
          </Pages>
        </main>
        <div class="banners">
          <NamesBanner />
          <LostChoicesBanner />
          <ReprintBanner />
          <ErrorBanner />
          <BuildBanner />
        </div>
        <nav class="turns" aria-label="Show">
          {turn("Pages", false)}
          {turn("Settings", true)}
        </nav>
        {isFinishing && <Finish onClose={() => goBackTo({ screen: "book", id })} />}
        <Consent />
      </div>
    </ViewContext.Provider>
  );
}

async function open(id: string): Promise<OpenBook | undefined> {
  takeFromQuickForm(id);
  const book = await load(id);
  if (book) return new OpenBook(book);
  goInstead({ screen: "home" });
  tell("That book is no longer in this browser.");
  return undefined;
}

export function Editor({ id }: { id: string }): JSX.Element {
  const book = useOpenBook(() => open(id));
  const fork = lastFork.value;
  useEffect(() => {
    if (fork?.from !== id) return;
    lastFork.value = null;
    goInstead({ screen: "book", id: fork.to });
    warn(
      "This book was changed in another tab at the same time. Both versions are kept, and this one is now a copy.",
    );
  }, [fork]);
  if (!book) return <div aria-busy="true" />;
  return (
    <BookContext.Provider value={book}>
      <Workspace id={id} />
    </BookContext.Provider>
  );
}
