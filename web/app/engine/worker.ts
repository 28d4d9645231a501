/** Makes books, keeps their puzzles, and draws the pages and writes the files of the last good one. */

import { BookBuilder, initSync } from "../../generated/module";
import type { Files, Role } from "../types";

export type ExportTask = "listing" | "ipuz" | "pupils";

export type Job =
  | { task: "start"; module: WebAssembly.Module }
  /** Of the files with these names, only those that are new to the worker come with it. */
  | { task: "files"; names: string[]; added: Files }
  | { task: "build" | "lists" | "pageCount"; spec: string }
  | { task: "page"; role: Role; page: number; dpi?: number }
  | { task: ExportTask }
  | { task: "pdf"; role: Role };

export interface Progress {
  done: number;
  total: number;
}

export type Reply = { id: number; result?: unknown; failure?: string } | { progress: Progress };

const PROGRESS_EVERY_MS = 100;

let builder: BookBuilder;
let files: Files = {};
let lastReport = 0;

/** The library calls this by its name. */
function reportProgress(done: number, total: number): void {
  if (done > 0 && done < total && performance.now() - lastReport < PROGRESS_EVERY_MS) return;
  lastReport = performance.now();
  self.postMessage({ progress: { done, total } } satisfies Reply);
}

function start(module: WebAssembly.Module): void {
  Object.assign(self, { reportProgress });
  initSync({ module });
  builder = new BookBuilder();
  builder.report_progress();
}

function setFiles(names: string[], added: Files): void {
  const all = Object.entries({ ...files, ...added });
  const wanted = new Set(names);
  files = Object.fromEntries(all.filter(([name]) => wanted.has(name)));
  builder.clear_files();
  for (const [name, bytes] of Object.entries(files)) builder.add_file(name, bytes);
}

function perform(job: Job): unknown {
  switch (job.task) {
    case "start":
      return start(job.module);
    case "files":
      return setFiles(job.names, job.added);
    case "build":
      return JSON.parse(builder.build(job.spec, Date.now() / 1000));
    case "lists":
      return JSON.parse(builder.lists(job.spec));
    case "pageCount":
      return builder.page_count(job.spec);
    case "page":
      return builder.page(job.role, job.page, job.dpi);
    case "listing":
    case "ipuz":
    case "pupils":
      return Object.fromEntries(builder[job.task]().map(({ name, bytes }) => [name, bytes]));
    case "pdf":
      return builder.pdf(job.role);
  }
}

self.onmessage = ({ data }: MessageEvent<{ id: number; job: Job }>): void => {
  try {
    self.postMessage({ id: data.id, result: perform(data.job) } satisfies Reply);
  } catch (failure) {
    self.postMessage({ id: data.id, failure: String(failure) } satisfies Reply);
  }
};
