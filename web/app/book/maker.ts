/**
 * Keeps the pages in step with a project. One worker does all builds, because it has the puzzles that
 * need not be made again. It is replaced only if it is lent out, or is far from done with an old version.
 */

import { batch, signal } from "@preact/signals";
import { BookWorker, Cancelled } from "../engine/bookWorker";
import type { Progress } from "../engine/worker";
import type { Outcome, Outline, Project } from "../types";

/** A build of an outdated version is finished if it has about this long to go. */
const PATIENCE_MS = 1500;

export interface Edition {
  project: Project;
  outline: Outline;
  worker: BookWorker;
}

interface Listener {
  onOutcome: (project: Project, outcome: Outcome) => void;
  onCrash: (failure: unknown) => void;
  /** The version whose pages stand in while the latest has none. */
  standIn: () => Project | undefined;
}

interface Build {
  project: Project;
  worker: BookWorker;
  began: number;
}

export class Maker {
  readonly edition = signal<Edition | null>(null);
  readonly isBusy = signal(false);
  readonly progress = signal<Progress | null>(null);
  /** Whether the latest version was left unmade, by the user or by a crash. */
  readonly isStopped = signal(false);

  readonly #listener: Listener;
  readonly #lent: BookWorker[] = [];
  #worker: BookWorker | undefined;
  #wanted: Project | undefined;
  #done: Project | undefined;
  #build: Build | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  want(project: Project): void {
    this.#wanted = project;
    this.#done = undefined;
    this.isStopped.value = false;
    if (this.isBusy.peek()) setTimeout(() => this.#abandonIfSlow(), PATIENCE_MS);
    else void this.#run();
    this.#abandonIfSlow();
  }

  cancel(): void {
    this.#done = this.#wanted;
    this.isStopped.value = true;
    this.#build?.worker.stop();
  }

  /** Runs a job on the pages as they are now, whatever is edited or closed meanwhile. */
  async lend<Result>(edition: Edition, job: () => Promise<Result>): Promise<Result> {
    this.#lent.push(edition.worker);
    try {
      return await job();
    } finally {
      this.#lent.splice(this.#lent.indexOf(edition.worker), 1);
      this.#retire(edition.worker);
      if (this.#wanted && this.edition.peek()?.worker.isStopped) this.want(this.#wanted);
    }
  }

  close(): void {
    const workers = [this.#worker, this.edition.peek()?.worker];
    this.#wanted = this.#done = this.#worker = undefined;
    this.edition.value = null;
    for (const worker of workers) this.#retire(worker);
  }

  #retire(worker: BookWorker | undefined): void {
    const inUse = [this.#worker, this.edition.peek()?.worker, ...this.#lent];
    if (!inUse.includes(worker)) worker?.stop();
  }

  #abandonIfSlow(): void {
    if (!this.#build || this.#build.project === this.#wanted) return;
    const spent = performance.now() - this.#build.began;
    const { done = 0, total = 1 } = this.progress.peek() ?? {};
    const left = done > 0 ? (spent * (total - done)) / done : spent;
    if (done < total && left >= PATIENCE_MS) this.#build.worker.stop();
  }

  async #make(project: Project): Promise<Outcome> {
    if (!this.#worker || this.#worker.isStopped || this.#lent.includes(this.#worker)) {
      this.#worker = new BookWorker();
    }
    const worker = this.#worker;
    this.#build = { project, worker, began: performance.now() };
    this.progress.value = null;
    const outcome = await worker.build(project, (progress) => {
      this.progress.value = progress;
    });
    if (outcome.outline && this.#wanted) {
      const before = this.edition.peek()?.worker;
      this.edition.value = { project, outline: outcome.outline, worker };
      this.#retire(before);
    }
    return outcome;
  }

  async #makeWanted(project: Project): Promise<void> {
    try {
      const outcome = await this.#make(project);
      if (project !== this.#wanted) return;
      this.#done = project;
      this.#listener.onOutcome(project, outcome);
    } catch (failure) {
      if (failure instanceof Cancelled) return;
      this.#build?.worker.stop();
      if (project !== this.#wanted) return;
      this.cancel();
      this.#listener.onCrash(failure);
    }
  }

  async #makeStandIn(): Promise<void> {
    const project = this.#listener.standIn();
    const hasPages = this.edition.peek()?.worker.isStopped === false;
    if (hasPages || !this.#wanted || !project || project === this.#wanted) return;
    await this.#make(project).catch(() => this.#build?.worker.stop());
  }

  async #run(): Promise<void> {
    this.isBusy.value = true;
    while (this.#wanted && this.#wanted !== this.#done) {
      await this.#makeWanted(this.#wanted);
      if (this.#wanted === this.#done) await this.#makeStandIn();
    }
    this.#build = undefined;
    batch(() => {
      this.isBusy.value = false;
      this.progress.value = null;
    });
  }
}
