/** Downloads and printing. They go on whatever is edited meanwhile, and can be cancelled. */

import { signal } from "@preact/signals";
import { Cancelled, type OnProgress } from "../engine/bookWorker";
import type { ExportTask, Progress } from "../engine/worker";
import { causeOf, tell, warn } from "../notices";
import { type Printed, printFile } from "../pages/print";
import { classOf } from "../spec/names";
import { valueAt } from "../spec/project";
import { download, stemOf } from "../storage/download";
import { zip, zipped } from "../storage/zip";
import type { BookFile, Project } from "../types";
import type { Edition } from "./maker";
import type { OpenBook } from "./openBook";

export interface Delivery {
  label: string;
  progress: Progress | null;
  cancel: () => void;
}

const POLL_MS = 50;

export const deliveries = signal<Delivery[]>([]);

/** Waits for the pages of the book as it stands. Returns null if it has an error. */
function settledEdition(book: OpenBook): Promise<Edition | null> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (book.isClosed)
        warn("Nothing was printed or downloaded, because you left before the pages were ready.");
      if (book.isSettled || book.isClosed) resolve(book.currentEdition);
      else setTimeout(check, POLL_MS);
    };
    check();
  });
}

async function deliver(
  book: OpenBook,
  label: string,
  job: (edition: Edition, onProgress: OnProgress) => Promise<void>,
): Promise<void> {
  const others = (): Delivery[] => deliveries.peek().filter((one) => one.label !== label);
  const edition = book.isSettled ? book.currentEdition : await settledEdition(book);
  if (!edition || others().length < deliveries.peek().length) return;
  const show = (progress: Progress | null): void => {
    deliveries.value = [...others(), { label, progress, cancel: () => edition.worker.stop() }];
  };
  show(null);
  try {
    await book.maker.lend(edition, () => job(edition, show));
  } catch (failure) {
    if (failure instanceof Cancelled) tell("That was cancelled.");
    else warn(`That did not work: ${causeOf(failure)}`);
  }
  deliveries.value = others();
}

function downloadAndTell(name: string, blob: Blob, remark = ""): void {
  download(name, blob);
  tell(`${name} is in your downloads.${remark}`);
}

/** A reprint is told apart by its sheet's code, so that no student's name stands in a file's name. */
function stemFor(book: OpenBook): string {
  const isReprint = valueAt(book.project, ["worksheet", "only"]) !== undefined;
  const code = book.currentEdition?.outline.puzzles[0]?.code?.toLowerCase();
  // The classes of one teacher are often the tabs of one workbook.
  const tab = valueAt(book.project, ["worksheet", "sheet"]);
  return (
    stemOf(book.name) +
    (tab === undefined ? "" : `-${stemOf(String(tab))}`) +
    (isReprint ? `-reprint-${code}` : "")
  );
}

export function downloadPdf(book: OpenBook, file: Pick<BookFile, "role" | "name">): Promise<void> {
  const name = file.name.replace("book", () => stemFor(book));
  return deliver(book, `Making ${name}`, async ({ worker }, onProgress) => {
    downloadAndTell(name, await worker.pdf(file.role, onProgress));
  });
}

export function print(book: OpenBook, printed: Printed): Promise<void> {
  return deliver(book, "Getting the pages ready to print", (edition, onProgress) =>
    printFile(edition, printed, onProgress),
  );
}

export function downloadExport(book: OpenBook, what: ExportTask): Promise<void> {
  const name = `${stemFor(book)}-${what === "pupils" ? "students" : what}.zip`;
  return deliver(book, `Making ${name}`, async ({ worker }) => {
    const files = await worker.exported(what);
    const [first, ...others] = Object.values(files);
    if (first && others.length === 0 && what === "ipuz") {
      downloadAndTell(`${stemFor(book)}.ipuz`, new Blob([first as BlobPart]));
    } else {
      downloadAndTell(name, zip(files));
    }
  });
}

export function downloadBackup(name: string, project: Project): void {
  downloadAndTell(
    `${stemOf(name)}-project.zip`,
    zipped(project),
    classOf(project) ? " It holds your whole class list, so keep it private." : "",
  );
}
