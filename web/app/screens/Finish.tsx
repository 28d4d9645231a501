/** The files to download or print, with what to check first and what the printer will ask. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook, useView } from "../book/context";
import { downloadBackup, downloadExport, downloadPdf, print } from "../book/deliveries";
import { Dialog } from "../controls/Dialog";
import { TextSetting } from "../controls/settings";
import { isTermPath } from "../lists/places";
import { fileLabel } from "../pages/landmarks";
import { MAX_PRINTED, type Printed } from "../pages/print";
import { KeepNames, Reprint } from "../panels/ClassPanel";
import { isSpineInDoubt, Spine } from "../panels/CoverPanel";
import { BuildBanner, LostChoicesBanner } from "../problems/Banners";
import { Problem } from "../problems/Problem";
import { capitalised, counted, sectionLabel } from "../spec/labels";
import { classOf, hasClass } from "../spec/names";
import { rangeOf } from "../spec/printers";
import { choiceAt, isWorksheet, valueAt } from "../spec/project";
import { samplesLeft } from "../spec/samples";
import { withCover } from "../spec/switches";
import type { BookFile, Path, Project, Table, UploadForm, Week } from "../types";
import { startNextVolume } from "./books";
import { Notices } from "./Notices";

const MAX_WARNINGS = 8;

function sampleName(project: Project, path: Path): string {
  if (path[0] === "insert") return "A page still has the sample text.";
  if (isTermPath(path)) return "The words are still the sample words.";
  return path[0] === "worksheet"
    ? "The names are still those of the sample class."
    : `“${sectionLabel(project, Number(path[1]))}” still has the sample ${path.includes("shape") ? "shape" : path.at(-1)}.`;
}

/** A box stays while it is typed in, although its text is no longer a sample. */
function Samples({ onClose }: { onClose: () => void }): JSX.Element | null {
  const book = useBook();
  const view = useView();
  const [paths] = useState(() => samplesLeft(book.project));
  const isText = ([table]: Path): boolean => table === "book" || table === "cover";
  const show = (path: Path): void => {
    onClose();
    void view?.reveal(book.project, path);
  };
  if (paths.length === 0) return null;
  return (
    <section class="problem samples">
      <strong>Sample text is still there. Change it, or print it as it is.</strong>
      {paths.filter(isText).map((path) => (
        <TextSetting key={path.join()} path={path} placeholder="" isNested />
      ))}
      {paths
        .filter((path) => !isText(path))
        .map((path) => (
          <p key={path.join()}>
            {sampleName(book.project, path)}{" "}
            <button type="button" class="link" onClick={() => show(path)}>
              Change
            </button>
          </p>
        ))}
    </section>
  );
}

function FileRow({ file, isHeld }: { file: BookFile; isHeld: boolean }): JSX.Element {
  const book = useBook();
  const label = fileLabel(book.project, file.role);
  const isPaged = file.role === "book" || file.role === "answers";
  const hasKey =
    file.role === "book" && file.regions.some((region) => region.key.startsWith("solutions"));
  return (
    <div class="row download">
      <span class="grow">
        <strong>{label}</strong>{" "}
        <span class="hint">
          {isPaged && counted(file.sizes.length, "page")}
          {hasKey && ", with the answer key"}
        </span>
      </span>
      {file.sizes.length <= MAX_PRINTED && (
        <button
          type="button"
          aria-label={`Print: ${label}`}
          disabled={isHeld}
          onClick={() => print(book, file)}
        >
          Print
        </button>
      )}
      <button
        type="button"
        class="primary"
        aria-label={`Download PDF: ${label}`}
        disabled={isHeld}
        onClick={() => downloadPdf(book, file)}
      >
        Download PDF
      </button>
    </div>
  );
}

function Weeks({ weeks, isHeld }: { weeks: Week[]; isHeld: boolean }): JSX.Element {
  const book = useBook();
  const row = (title: string, pagesOf: (week: Week) => Printed | null): JSX.Element => (
    <div class="field">
      <strong>{title}</strong>
      <div class="buttons">
        {weeks.map((week) => {
          const printed = pagesOf(week);
          return (
            printed && (
              <button
                key={week.pages[0]}
                type="button"
                aria-label={`${title}: ${week.name}`}
                title={`Pages ${printed.pages?.join(" to ")}`}
                disabled={isHeld}
                onClick={() => print(book, printed)}
              >
                {week.name}
              </button>
            )
          );
        })}
      </div>
    </div>
  );
  return (
    <>
      {row("Print one week", ({ pages }) => ({ role: "book", pages }))}
      {weeks.some(({ key }) => key) && row("Print one week's answers", ({ key }) => key)}
      <p class="hint">
        For a PDF of one week, choose “Save as PDF” in the print window.
        {!hasClass(book.project) && " Several weeks may share a page of answers."}
      </p>
    </>
  );
}

function Figures({ form, isSpineKnown }: { form: UploadForm; isSpineKnown: boolean }): JSX.Element {
  const figures = form.figures.filter(
    ([name]) => isSpineKnown || !["spine", "cover"].includes(name),
  );
  return (
    <section class="figures">
      <h3>What {form.printer} will ask you</h3>
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{capitalised(name)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        The {isSpineKnown ? "files were" : "inside pages were"} checked against {form.printer}'s
        published rules of {form.dated}. {form.notices.join(" ")}
      </p>
    </section>
  );
}

function Reminders(): JSX.Element {
  const book = useBook();
  const cover = valueAt(book.project, ["cover"]) as Table | undefined;
  return (
    <>
      {classOf(book.project) && <Reprint />}
      {classOf(book.project) && <KeepNames />}
      {valueAt(book.project, ["cover", "front"]) !== undefined && (
        <p class="problem">
          Nothing is printed over your front cover art. Check that it shows the title, the author
          and any volume number.
        </p>
      )}
      {!cover && rangeOf(book.project) && (
        <p class="problem">
          This book has no cover yet, and your printer will ask for one.{" "}
          <button
            type="button"
            class="link"
            onClick={() => book.choose(["cover"], (project) => withCover(project, true))}
          >
            Make a cover
          </button>
        </p>
      )}
      {cover && cover.blurb === undefined && cover.back === undefined && (
        <p class="hint">The back cover has no text yet. You can write some under “Cover”.</p>
      )}
      {valueAt(book.project, ["print", "booklet"]) === true && (
        <p class="field">
          Print on both sides at actual size, flipping on the{" "}
          {String(choiceAt(book.project, ["print", "flip"]))} edge. Then fold the stack in half.
        </p>
      )}
    </>
  );
}

export function Finish({ onClose }: { onClose: () => void }): JSX.Element {
  const book = useBook();
  const { project } = book;
  const faults = book.faults.value;
  const error = faults.find((fault) => fault.isError);
  const outline = book.maker.edition.value?.outline;
  const isSpineUnsure = isSpineInDoubt(project, outline);
  const isSpineKnown = !isSpineUnsure && !faults.some((fault) => fault.code === "spine");
  const isHeld = error !== undefined || book.maker.isStopped.value;
  return (
    <Dialog title="Print or download" onClose={onClose}>
      {error && <Problem fault={error} />}
      <BuildBanner />
      <LostChoicesBanner />
      <Samples onClose={onClose} />
      <Reminders />
      {isSpineUnsure && (
        <section class="problem">
          <strong>The cover needs the true width of its spine.</strong>
          <Spine />
        </section>
      )}
      {outline?.files.map((file) => (
        <FileRow
          key={file.role}
          file={file}
          isHeld={isHeld || (isSpineUnsure && file.role === "cover")}
        />
      ))}
      {outline && outline.weeks.length > 1 && <Weeks weeks={outline.weeks} isHeld={isHeld} />}
      {outline?.coverArt && (
        <div class="row download">
          <span class="grow">
            <strong>Pictures for the shop</strong>{" "}
            <span class="hint">the front and sample pages</span>
          </span>
          <button type="button" disabled={isHeld} onClick={() => downloadExport(book, "listing")}>
            Download pictures
          </button>
        </div>
      )}
      {outline && outline.pupils.length > 1 && (
        <div class="row download">
          <span class="grow">
            <strong>A file for each {hasClass(project) ? "student" : "set of sheets"}</strong>{" "}
            <span class="hint">without answers, to post or to email</span>
          </span>
          <button type="button" disabled={isHeld} onClick={() => downloadExport(book, "pupils")}>
            Download files
          </button>
        </div>
      )}
      {outline?.hasIpuz && outline.pupils.length === 0 && (
        <div class="row download">
          <span class="grow">
            <strong>Crosswords for solving apps</strong>{" "}
            <span class="hint">
              a file for each, with its answers, for any crossword app that opens “ipuz” files
            </span>
          </span>
          <button type="button" disabled={isHeld} onClick={() => downloadExport(book, "ipuz")}>
            Download crosswords
          </button>
        </div>
      )}
      {!error &&
        faults.slice(0, MAX_WARNINGS).map((fault) => <Problem key={fault.message} fault={fault} />)}
      {outline?.uploadForm && <Figures form={outline.uploadForm} isSpineKnown={isSpineKnown} />}
      <div class="buttons field">
        <button type="button" class="link" onClick={() => downloadBackup(book.name, project)}>
          Download a backup of this {isWorksheet(project) ? "worksheet" : "book"}
        </button>
        <button
          type="button"
          class="link"
          disabled={isHeld}
          onClick={() => startNextVolume(project, book.details.value, true)}
        >
          {isWorksheet(project) ? "Make the next set" : "Make the next volume"}
        </button>
      </div>
      <Notices />
    </Dialog>
  );
}
