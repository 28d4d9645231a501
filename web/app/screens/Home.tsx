/** The first screen: one puzzle at once, the user's own books, and ways to start another. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/files";
import { unpacked } from "../engine/embedded";
import { causeOf, tell, warn } from "../notices";
import { go } from "../routes";
import { counted } from "../spec/labels";
import { download } from "../storage/download";
import { forgetEverything, forgetNames } from "../storage/keeping";
import { shelf } from "../storage/shelf";
import { openSaved, quickCount } from "./books";
import { Quick } from "./Quick";
import { Shelf } from "./Shelf";
import { Templates } from "./Templates";

async function saveNotices(): Promise<void> {
  download("puzzlebook-notices.txt", new Blob([await unpacked("notices")], { type: "text/plain" }));
}

/** It looks like another page, so Back returns from it. */
function scrollTo(id: string): void {
  go({ screen: "home" });
  document.getElementById(id)?.scrollIntoView({ behavior: "smooth" });
}

function Privacy({ onClose }: { onClose: () => void }): JSX.Element {
  const withNames = shelf.value.filter((book) => book.hasNames).length;
  const kept = shelf.value.filter((book) => book.hasNames && book.keepsNames).length;
  const forget = (erase: () => Promise<void>, what: string): void => {
    onClose();
    erase().then(
      () => tell(`${what} Files that you downloaded are still in your downloads folder.`),
      (failure) =>
        warn(
          `The browser's storage could not be cleared (${causeOf(failure)}). Clear it in the browser's own settings.`,
        ),
    );
  };
  const forgetAll = (): unknown =>
    confirm("Erase all your books, lists and pictures from this browser? This cannot be undone.") &&
    forget(forgetEverything, "Everything is forgotten.");
  return (
    <Dialog title="What is kept on this device" onClose={onClose}>
      <p class="field">
        Nothing leaves this device. Your books are saved in this browser. Students' names are
        forgotten when you close the tab, unless you ask to keep them. That holds for class lists,
        and not for names in a title or among a puzzle's words.
      </p>
      <p class="field">
        {withNames === 0
          ? "No names are stored now."
          : `Names are stored for ${counted(withNames, "set")} of worksheets. For ${kept} of them, you asked to keep them.`}
      </p>
      <div class="buttons">
        <button
          type="button"
          disabled={withNames === 0}
          onClick={() =>
            forget(
              forgetNames,
              "All class lists are forgotten. A name that you typed into a title stays there.",
            )
          }
        >
          Forget all students' names
        </button>
        <button type="button" onClick={forgetAll}>
          Forget everything
        </button>
      </div>
    </Dialog>
  );
}

export function Home(): JSX.Element {
  const [showsPrivacy, setShowsPrivacy] = useState(false);
  const count = shelf.value.filter((book) => !book.deleted).length;
  return (
    <main class="home">
      <header class="row">
        <p class="brand grow">puzzlebook</p>
        {count > 0 && (
          <button type="button" class="quiet" onClick={() => scrollTo("books")}>
            Your work ({count})
          </button>
        )}
        <button type="button" class="quiet" onClick={() => setShowsPrivacy(true)}>
          Privacy
        </button>
      </header>
      <div class="top">
        <section class="card">
          <h1>Make one puzzle</h1>
          <Quick key={quickCount.value} />
        </section>
        <nav class="ways" aria-label="Other ways to start">
          <button type="button" onClick={() => go({ screen: "questions" })}>
            <strong>Make a whole book</strong>
            <span class="hint">
              Answer a few questions, and get a book with its answers and a cover.
            </span>
          </button>
          <button type="button" onClick={() => scrollTo("class")}>
            <strong>Make sheets for a class</strong>
            <span class="hint">
              Spelling, math, vocabulary and quizzes, with each student's name on their own sheet.
            </span>
          </button>
          <button type="button" onClick={() => scrollTo("give")}>
            <strong>Make a gift</strong>
            <span class="hint">Puzzles about someone you love, or for a party or a holiday.</span>
          </button>
          <FileButton kinds={["zip", "toml"]} onFiles={([file]) => file && openSaved(file)}>
            <strong>Open a backup</strong>
            <span class="hint">Carry on with a book that you saved as a file.</span>
          </FileButton>
        </nav>
      </div>
      <Shelf />
      <Templates />
      <footer class="row">
        <span class="hint grow">
          Every puzzle is checked by a solver. Nothing leaves this device.
        </span>
        <button type="button" class="quiet" onClick={saveNotices}>
          Licences and notices
        </button>
      </footer>
      {showsPrivacy && <Privacy onClose={() => setShowsPrivacy(false)} />}
    </main>
  );
}
