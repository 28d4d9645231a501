/** A worker, as functions that return promises. It does its jobs in the order of the calls. */

import type { Files, ListFile, Outcome, Project, Role } from "../types";
import { embedded } from "./embedded";
import { compiled } from "./module";
import type { ExportTask, Job, Progress, Reply } from "./worker";

// A page that is opened from disk can start a worker only from a blob.
const SCRIPT = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

export class Cancelled extends Error {}

interface Waiter {
  resolve: (result: never) => void;
  reject: (failure: Error) => void;
  onProgress?: OnProgress;
}

export type OnProgress = (progress: Progress) => void;

export class BookWorker {
  readonly #worker = new Worker(SCRIPT);
  readonly #waiting = new Map<number, Waiter>();
  readonly #started: Promise<void>;
  #files: Files = {};
  #nextId = 0;
  #failure: Error | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.#receive(data);
    this.#worker.onerror = (event): void => {
      event.preventDefault();
      this.stop(new Error(event.message));
    };
    this.#started = compiled.then((module) =>
      this.#worker.postMessage({ id: -1, job: { task: "start", module } satisfies Job }),
    );
  }

  get isStopped(): boolean {
    return this.#failure !== undefined;
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  #receive(reply: Reply): void {
    if ("progress" in reply) {
      const [running] = this.#waiting.values();
      running?.onProgress?.(reply.progress);
      return;
    }
    const waiter = this.#waiting.get(reply.id);
    this.#waiting.delete(reply.id);
    if (reply.failure === undefined) waiter?.resolve(reply.result as never);
    else waiter?.reject(new Error(reply.failure));
  }

  #ask<Result>(job: Job, onProgress?: OnProgress): Promise<Result> {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = this.#nextId++;
    void this.#started.then(() => this.#worker.postMessage({ id, job }));
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject, onProgress });
    });
  }

  #sendFiles(files: Files): void {
    if (files === this.#files) return;
    const added = Object.entries(files).filter(([name, bytes]) => this.#files[name] !== bytes);
    this.#files = files;
    const job: Job = { task: "files", names: Object.keys(files), added: Object.fromEntries(added) };
    this.#ask(job).catch((failure) => this.stop(failure));
  }

  build({ spec, files }: Project, onProgress?: OnProgress): Promise<Outcome> {
    this.#sendFiles(files);
    return this.#ask({ task: "build", spec }, onProgress);
  }

  lists({ spec, files }: Project): Promise<ListFile[]> {
    this.#sendFiles(files);
    return this.#ask({ task: "lists", spec });
  }

  pageCount({ spec, files }: Project): Promise<number | undefined> {
    this.#sendFiles(files);
    return this.#ask({ task: "pageCount", spec });
  }

  /** Returns a picture, in which nothing can run: a PNG if there is a resolution, or else SVG. */
  async page(role: Role, page: number, dpi?: number): Promise<Blob> {
    const bytes = await this.#ask<BlobPart>({ task: "page", role, page, dpi });
    return new Blob([bytes], { type: dpi ? "image/png" : "image/svg+xml" });
  }

  async pdf(role: Role, onProgress: OnProgress): Promise<Blob> {
    const bytes = await this.#ask<BlobPart>({ task: "pdf", role }, onProgress);
    return new Blob([bytes], { type: "application/pdf" });
  }

  /** Returns the shop's pictures or the crosswords for apps, by their names. */
  exported(task: ExportTask): Promise<Files> {
    return this.#ask({ task });
  }

  stop(failure: Error = new Cancelled()): void {
    this.#failure ??= failure;
    this.#worker.terminate();
    for (const waiter of this.#waiting.values()) waiter.reject(failure);
    this.#waiting.clear();
  }
}

/** A worker that is started when it is first needed, and again after it has been stopped. */
export class SpareWorker {
  #worker: BookWorker | undefined;

  get(): BookWorker {
    if (!this.#worker || this.#worker.isStopped) this.#worker = new BookWorker();
    return this.#worker;
  }

  /** Ends whatever it is doing. An idle worker stays, with the puzzles that it has made. */
  interrupt(): void {
    if (this.#worker?.isBusy) this.#worker.stop();
  }

  stop(): void {
    this.#worker?.stop();
  }
}
