/** The files to download or print, with what the printer will ask. */

import { zipSync } from "fflate";
import type { JSX } from "preact";
import { type Edition, edition, faults, reportCrash } from "../edition";
import { download, fileStem } from "../files";
import { FaultText } from "../form/Faults";
import { inFormWords } from "../form/wording";
import { FILE_NAMES } from "../pages/Page";
import { MAX_PRINTED, printFile } from "../pages/print";
import { project } from "../project";
import type { BookFile } from "../types";

/** Null unless the pages are those of the project as it stands. */
export function currentEdition(): Edition | null {
  return edition.value?.project === project.value ? edition.value : null;
}

function save(shown: Edition, file: BookFile): void {
  shown.worker.pdf(file.role).then(
    (pdf) =>
      download(
        file.name.replace("book", () => fileStem()),
        pdf,
      ),
    reportCrash,
  );
}

async function saveListing(shown: Edition): Promise<void> {
  const zip = zipSync(await shown.worker.listing(), { level: 0 });
  download(`${fileStem()}-listing.zip`, new Blob([zip as BlobPart], { type: "application/zip" }));
}

export function Checks(): JSX.Element | null {
  const shown = currentEdition();
  if (!shown?.outline.notes.length) return null;
  const figure = (note: string): RegExpExecArray | null => /^ +(\w+): +(.*)/.exec(note);
  return (
    <section class="checks">
      <h3>Before you print</h3>
      {shown.outline.notes.map((note) => (
        <p key={note} class={figure(note) ? "figure" : "hint"}>
          {figure(note) ? (
            <>
              <span>{figure(note)?.[1]}</span> <strong>{figure(note)?.[2]}</strong>
            </>
          ) : (
            inFormWords(note, [])
          )}
        </p>
      ))}
    </section>
  );
}

export function Finish({ onClose }: { onClose: () => void }): JSX.Element {
  const shown = currentEdition();
  return (
    <dialog
      ref={(dialog) => {
        if (dialog && !dialog.open) dialog.showModal();
      }}
      onClose={onClose}
      aria-labelledby="finish-title"
    >
      <div class="row">
        <h2 id="finish-title" class="grow">
          Your files
        </h2>
        <button
          type="button"
          class="icon"
          aria-label="Close"
          onClick={(event) => event.currentTarget.closest("dialog")?.close()}
        >
          ✕
        </button>
      </div>
      {shown?.outline.files.map((file) => (
        <div key={file.role} class="row download">
          <span class="grow">
            <strong>{FILE_NAMES[file.role]}</strong>{" "}
            <span class="hint">
              {file.sizes.length} {file.sizes.length === 1 ? "page" : "pages"}
            </span>
          </span>
          {file.sizes.length <= MAX_PRINTED && (
            <button
              type="button"
              aria-label={`Print the ${FILE_NAMES[file.role].toLowerCase()}`}
              onClick={() => printFile(shown, file).catch(reportCrash)}
            >
              Print
            </button>
          )}
          <button
            type="button"
            class="primary"
            aria-label={`Download PDF of the ${FILE_NAMES[file.role].toLowerCase()}`}
            onClick={() => save(shown, file)}
          >
            Download PDF
          </button>
        </div>
      ))}
      {shown?.outline.files.some((file) => file.role === "cover") && (
        <div class="row download">
          <span class="grow">
            <strong>Pictures for the shop</strong> <span class="hint">front and sample pages</span>
          </span>
          <button type="button" onClick={() => saveListing(shown).catch(reportCrash)}>
            Download pictures
          </button>
        </div>
      )}
      {faults.value.map((fault) => (
        <p key={fault} class="fault">
          <FaultText fault={fault} />
        </p>
      ))}
      <Checks />
    </dialog>
  );
}
