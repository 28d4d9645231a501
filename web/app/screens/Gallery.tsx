/** The first screen: real pages, grouped by what people came for. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { closeEdition } from "../edition";
import { pictures, unpacked } from "../engine/embedded";
import { compiled, starter } from "../engine/library";
import { download, readProject } from "../files";
import { unfold } from "../form/List";
import { nameOf } from "../form/wording";
import { clearPrinted } from "../pages/print";
import { change, forget, notice, project } from "../project";
import type { Project } from "../types";

const GROUPS = [
  ["sell", "A book to sell", "With a cover, and checked against the printer's published rules."],
  ["give", "A book to give", "To print at home, for a birthday, a journey or a rainy day."],
  ["class", "Sheets for a class", "Each pupil gets their own, and you get the answers."],
] as const;

/** For the starters whose names do not speak for themselves. */
const TITLES: Record<string, string> = {
  first: "First mazes",
  kdp: "Mazes for children",
  pocket: "Pocket mazes",
  experts: "Mazes for experts",
  activity: "Activity book",
  christmas: "Christmas book",
  "large-print": "Large-print mazes",
  "large-words": "Large-print word searches",
  "large-sudoku": "Large-print sudoku",
  "kids-sudoku": "Sudoku for children",
  "class-set": "Name mazes",
};

export const isEditing = signal(false);

/** Undo leads back to the project that was open. */
function open(next: Project): void {
  closeEdition();
  notice.value = null;
  unfold("section", 0);
  change(next);
  isEditing.value = true;
}

export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    await compiled;
    open(await readProject(file));
  } catch (failure) {
    const cause = failure instanceof Error ? failure.message : failure;
    notice.value = `${file.name} could not be opened as a project: ${cause}. Nothing was changed. To use a list or a picture, drop it on its own field.`;
  }
}

export async function forgetAll(): Promise<void> {
  if (!confirm("Forget this book, its lists and its pictures on this computer?")) return;
  isEditing.value = false;
  clearPrinted();
  await forget();
}

async function saveNotices(): Promise<void> {
  download("puzzlebook-notices.txt", new Blob([await unpacked("notices")], { type: "text/plain" }));
}

export function Gallery(): JSX.Element {
  return (
    <main class="gallery">
      <header>
        <p class="brand">puzzlebook</p>
        <h1>Make a puzzle book, or tomorrow’s worksheet</h1>
        <p>
          Mazes, word searches, crosswords, sudoku and more, each proven, with the answers. Pick a
          start, change what you like, and download the PDF. Nothing leaves this device.
        </p>
        <div class="row">
          {project.value && (
            <button
              type="button"
              class="primary"
              onClick={() => {
                isEditing.value = true;
              }}
            >
              Go on with your book
            </button>
          )}
          <label class="button">
            Open a saved project
            <input
              type="file"
              class="unseen"
              accept=".zip,.toml"
              onChange={({ currentTarget }) =>
                openFile(currentTarget.files?.[0]).then(() => {
                  currentTarget.value = "";
                })
              }
            />
          </label>
        </div>
      </header>
      {GROUPS.map(([group, title, about]) => (
        <section key={group} class={group}>
          <h2>{title}</h2>
          <p class="hint">{about}</p>
          <div class="starts">
            {pictures.gallery
              .filter((one) => one.group === group)
              .map((one) => (
                <button
                  key={one.name}
                  type="button"
                  data-starter={one.name}
                  onClick={() => compiled.then(() => open(starter(one.name)))}
                >
                  <span class="fan">
                    {one.pages.map((page) => (
                      <img key={page} src={page} alt="" />
                    ))}
                  </span>
                  <strong>{TITLES[one.name] ?? nameOf(one.name)}</strong>
                  <span class="hint">{one.about}</span>
                </button>
              ))}
          </div>
        </section>
      ))}
      <footer class="row">
        <button type="button" class="quiet" onClick={forgetAll}>
          Forget everything
        </button>
        <button type="button" class="quiet" onClick={saveNotices}>
          Licences and notices
        </button>
      </footer>
    </main>
  );
}
