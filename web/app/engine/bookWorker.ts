/** A worker, as functions that return promises. */

import type { Outcome, Project, Role } from "../types";
import { embedded } from "./embedded";
import type { Job, Reply } from "./worker";

// A page that is opened from disk can start a worker only from a blob.
const SCRIPT = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

export class Cancelled extends Error {}

interface Waiter {
  resolve: (result: Reply["result"]) => void;
  reject: (failure: Error) => void;
}

export class BookWorker {
  readonly #worker = new Worker(SCRIPT);
  readonly #waiting = new Map<number, Waiter>();
  #nextId = 0;
  #failure: Error | undefined;

  constructor(module: WebAssembly.Module) {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      const waiter = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.failure === undefined) waiter?.resolve(data.result);
      else waiter?.reject(new Error(data.failure));
    };
    this.#worker.onerror = (event): void => {
      event.preventDefault();
      this.stop(new Error(event.message));
    };
    this.#ask({ task: "start", module }).catch((failure) => this.stop(failure));
  }

  #ask<Result>(job: Job): Promise<Result> {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = this.#nextId++;
    this.#worker.postMessage({ id, job });
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve: resolve as Waiter["resolve"], reject });
    });
  }

  build(project: Project): Promise<Outcome> {
    return this.#ask({ task: "build", project });
  }

  /** As a picture, in which nothing can run. Pages count from 1. */
  async page(role: Role, page: number): Promise<Blob> {
    const bytes = await this.#ask<BlobPart>({ task: "page", role, page });
    return new Blob([bytes], { type: "image/svg+xml" });
  }

  async pdf(role: Role): Promise<Blob> {
    return new Blob([await this.#ask<BlobPart>({ task: "pdf", role })], {
      type: "application/pdf",
    });
  }

  /** JPEG files by name. */
  listing(): Promise<Record<string, Uint8Array>> {
    return this.#ask({ task: "listing" });
  }

  stop(failure: Error = new Cancelled()): void {
    this.#failure ??= failure;
    this.#worker.terminate();
    for (const waiter of this.#waiting.values()) waiter.reject(failure);
    this.#waiting.clear();
  }
}
