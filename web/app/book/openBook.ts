/** The book that is being edited: its versions, its pages, and what is wrong with it. */

import { batch, effect, signal, untracked } from "@preact/signals";
import { SpareWorker } from "../engine/bookWorker";
import { parseSpec } from "../engine/library";
import { causeOf, dismiss, tell, warn } from "../notices";
import { type Fix, findFix, isSameFault } from "../problems/search";
import { withConsequences } from "../spec/consequences";
import { withoutUnusedFiles } from "../spec/files";
import { titleOf } from "../spec/labels";
import { classOf, stillLost } from "../spec/names";
import type { Change } from "../spec/project";
import { savedElsewhere } from "../storage/keeping";
import { load, nameOf, save } from "../storage/shelf";
import { type Book, type Details, newId } from "../storage/stored";
import { type Fault, isSame, type Outcome, type Path, type Project } from "../types";
import {
  askIfReplacing,
  type Choice,
  isAboutOwnFile,
  judgeError,
  type Question,
  type Verdict,
} from "./choices";
import { History } from "./history";
import { type Edition, Maker } from "./maker";
import { Portrait } from "./portrait";

/** A pause in typing that is this long begins a new step to undo. */
const STEP_PAUSE_MS = 1200;
/** Half-typed text is often wrong, so its error waits for a pause this long. */
const ERROR_PAUSE_MS = 700;

interface Typing {
  place: string;
  /** Each key press is applied to this, so that what half-typed text leads to does not last. */
  base: Project;
  time: number;
}

export class OpenBook {
  readonly history: History<Project>;
  readonly details = signal<Details>({ id: "", changed: 0 });
  readonly maker: Maker;
  /** The faults of the latest version that was judged. */
  readonly faults = signal<Fault[]>([]);
  /** The version that those faults are of. */
  readonly judged = signal<Project | null>(null);
  readonly question = signal<Question | null>(null);
  /** The key whose change brought the first error. It stands there, since that is where the user is looking. */
  readonly errorPlace = signal<Path>([]);
  lastGood: Project | undefined;
  /** A book that has only been looked at is not worth a place on the home screen. */
  isScratch: boolean;
  isClosed = false;

  readonly #trials = new SpareWorker();
  readonly #fixes = new WeakMap<Fault, Promise<Fix | null>>();
  readonly #portrait = new Portrait();
  readonly #stopListening: () => void;
  /** The clicks since the last version that was judged. */
  #choices: Choice[] = [];
  #typing: Typing | undefined;
  #touched: Path = [];
  #hasStoredOlder = false;
  #errorTimer: ReturnType<typeof setTimeout> | undefined;

  constructor({ project, lastGood, ...details }: Book, isScratch = false) {
    this.history = new History(project);
    this.details.value = details;
    this.lastGood = lastGood;
    this.isScratch = isScratch;
    this.maker = new Maker({
      onOutcome: (built, outcome) => this.#judge(built, outcome),
      onCrash: (failure) =>
        warn(
          `The pages could not be made (${causeOf(failure)}). Your work is safe. Undo the last change, or make the book smaller.`,
        ),
      standIn: () => this.lastGood,
    });
    savedElsewhere.value = null;
    this.#stopListening = effect(() => {
      if (savedElsewhere.value?.id === this.details.peek().id) untracked(() => void this.#adopt());
    });
    this.maker.want(project);
  }

  get project(): Project {
    return this.history.present.value;
  }

  get name(): string {
    return nameOf({ ...this.details.value, title: titleOf(this.project) });
  }

  /** Returns the pages, if they are those of the book as it stands. */
  get currentEdition(): Edition | null {
    const edition = this.maker.edition.value;
    return edition?.project === this.project && !edition.worker.isStopped ? edition : null;
  }

  get isSettled(): boolean {
    return (
      !this.maker.isBusy.value && (this.judged.value === this.project || this.maker.isStopped.value)
    );
  }

  /** Applies a click, and what follows from it. If that gives an error, it is repaired or taken back. */
  choose(path: Path, change: Change, said?: string): void {
    const before = this.project;
    const next = withConsequences(before, change(before));
    if (isSameProject(before, next)) return;
    this.#choices.push({ path, said, before, outline: this.currentEdition?.outline });
    this.#typing = undefined;
    this.#step(path, () => this.history.push(next));
    if (said) this.#tellWithUndo(said);
  }

  /** Applies the text of a box as it now stands. */
  type(path: Path, change: Change): void {
    this.#typeAt(path, (base) => withConsequences(base, change(base)));
  }

  typeSpec(spec: string): void {
    this.#typeAt([], (base) => ({ ...base, spec }));
  }

  endTyping(): void {
    this.#typing = undefined;
  }

  /** Makes a version the book's own, as it is. */
  replace(next: Project, said: string): void {
    this.#travel(() => this.history.push(next));
    this.#tellWithUndo(said);
  }

  undo(): void {
    this.#travel(() => this.history.undo());
  }

  redo(): void {
    this.#travel(() => this.history.redo());
  }

  setDetails(details: Partial<Details>): void {
    this.details.value = { ...this.details.value, ...details };
    this.#save();
  }

  /** Leaves an earlier version behind as a book of its own, and carries on as a new one. */
  branchFrom(earlier: Project): void {
    void save({ ...this.details.value, project: earlier });
    this.details.value = { id: newId(), changed: Date.now() };
    this.#save();
  }

  /** Looks for a fix of one of the faults that are shown. */
  fixFor(fault: Fault): Promise<Fix | null> {
    const project = this.judged.value;
    if (!project || parseSpec(project.spec) === null) return Promise.resolve(null);
    const search =
      this.#fixes.get(fault) ?? findFix(this.#trials.get(), project, fault).catch(() => null);
    this.#fixes.set(fault, search);
    return search;
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.#errorTimer);
    this.#stopListening();
    this.#trials.stop();
    const edition = this.maker.edition.value;
    if (edition) void this.maker.lend(edition, () => this.#portrait.flush());
    this.maker.close();
  }

  #typeAt(path: Path, change: Change): void {
    const place = path.join(".");
    const typing = this.#typing?.place === place ? this.#typing : undefined;
    const base = typing?.base ?? this.project;
    const isSameStep = typing && Date.now() - typing.time < STEP_PAUSE_MS;
    const next = change(base);
    this.#typing = { place, base, time: Date.now() };
    this.#choices = [];
    this.#step(path, () => (isSameStep ? this.history.amend(next) : this.history.push(next)));
  }

  #travel(move: () => void): void {
    this.#typing = undefined;
    this.#choices = [];
    this.#step([], move);
  }

  #step(path: Path, move: () => void): void {
    clearTimeout(this.#errorTimer);
    this.#trials.interrupt();
    // It could show names that this step removes.
    this.#portrait.drop();
    batch(() => {
      dismiss();
      this.question.value = null;
      this.#touched = path;
      move();
      const { lacksNames, lostChoices } = this.details.value;
      this.setDetails({
        changed: Date.now(),
        deleted: undefined,
        lacksNames: lacksNames && !classOf(this.project),
        lostChoices: stillLost(lostChoices, this.project),
      });
      this.maker.want(this.project);
    });
  }

  #save(): void {
    if (this.isScratch) return;
    const lastGood = this.lastGood === this.project ? undefined : this.lastGood;
    this.#hasStoredOlder = lastGood !== undefined;
    void save({ ...this.details.value, project: this.project, lastGood });
  }

  #tellWithUndo(text: string): void {
    tell(text, { label: "Undo", run: () => this.undo() });
  }

  #show(project: Project, faults: Fault[]): void {
    this.#choices = [];
    const [old, error] = [this.faults.value, faults].map((all) =>
      all.find((fault) => fault.isError),
    );
    batch(() => {
      if (error && !(old && isSameFault(old, error))) {
        this.errorPlace.value = this.#touched.length > 0 ? this.#touched : error.path;
      }
      this.faults.value = faults;
      this.judged.value = project;
    });
  }

  #judge(project: Project, { outline, faults }: Outcome): void {
    const error = faults.find((fault) => fault.isError);
    const choice = this.#choices.at(-1);
    if (outline) {
      const verdict = choice && askIfReplacing(choice, { steps: [], project, outline });
      if (choice && verdict) this.#carryOut(verdict, choice);
      else this.#accept(project, faults);
    } else if (error && choice && !isAboutOwnFile(error, choice)) {
      void this.#repair(project, faults, error, choice);
    } else {
      const wait = ERROR_PAUSE_MS - (Date.now() - (this.#typing?.time ?? 0));
      this.#errorTimer = setTimeout(() => this.#show(project, faults), Math.max(0, wait));
    }
  }

  #accept(project: Project, warnings: Fault[]): void {
    this.lastGood = project;
    this.#show(project, warnings);
    // The older version may hold a list or names that the user has just replaced.
    if (this.#hasStoredOlder) this.#save();
    this.#portrait.plan(this.details.value.id, this.maker.edition.value);
  }

  async #repair(project: Project, faults: Fault[], error: Fault, choice: Choice): Promise<void> {
    const trials = this.#trials.get();
    const { before } = this.#choices[0] ?? choice;
    const earlier = before === this.lastGood ? undefined : trials.build(before);
    const verdict = await judgeError(trials, project, error, choice, earlier).catch(
      () => undefined,
    );
    if (project !== this.project || this.isClosed) return;
    if (verdict) this.#carryOut(verdict, choice);
    else this.#show(project, faults);
  }

  #carryOut(verdict: Verdict, { path }: Choice): void {
    this.#choices.pop();
    if (verdict.to === "repair") {
      this.#step(path, () => this.history.amend(verdict.project));
      this.#tellWithUndo(verdict.said);
      return;
    }
    this.#step(path, () => this.history.retract());
    if (verdict.to === "ask") this.question.value = verdict.question;
    else warn(verdict.said);
  }

  /** Takes over what another tab saved. Undo leads back to this tab's version. */
  async #adopt(): Promise<void> {
    const book = await load(this.details.value.id);
    if (!book) return;
    const { project, lastGood, ...details } = book;
    this.details.value = details;
    if (isSameProject(withoutUnusedFiles(this.project), project)) return;
    this.#typing = undefined;
    this.#choices = [];
    this.#hasStoredOlder = false;
    this.history.push(project);
    this.maker.want(project);
  }
}

function isSameProject(one: Project, other: Project): boolean {
  const names = Object.keys({ ...one.files, ...other.files });
  return (
    one.spec === other.spec &&
    isSame(one.aside, other.aside) &&
    names.every((name) => one.files[name] === other.files[name])
  );
}
