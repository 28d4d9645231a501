/** Finds a fix for a fault by building the book with one candidate after another. */

import { withConsequences } from "../spec/consequences";
import { fittedToPages, type PageCounter } from "../spec/pageCount";
import { startsWith } from "../spec/project";
import {
  type Fault,
  isSame,
  type ListFile,
  type Outcome,
  type Outline,
  type Path,
  type Project,
} from "../types";
import { type Candidate, candidatesFor } from "./candidates";
import { withoutLongWord } from "./candidates/longWord";

const MAX_TRIALS = 80;
const MAX_STEPS = 10;

export interface Builder {
  build: (project: Project) => Promise<Outcome>;
  lists: (project: Project) => Promise<ListFile[]>;
}

/** A change, and the book after it. */
export type Step = Candidate & { project: Project };

/** Changes with which the book was built without an error. */
export interface Fix {
  steps: Step[];
  project: Project;
  outline: Outline;
}

export function isSameFault(one: Fault, other: Fault): boolean {
  const isAtSamePlace = isSame(one.path, other.path) && (!one.file || one.line === other.line);
  return one.code === other.code && (isAtSamePlace || one.message === other.message);
}

export function labelOf(steps: Step[]): string {
  return [...new Set(steps.map((step) => step.label))].join(", and ");
}

/** Returns the steps that one button should take. Another drastic one waits until its own error has been seen. */
export function firstSteps({ steps }: Fix): Step[] {
  const next = steps.findIndex((step) => step.isDrastic && step.label !== steps[0]?.label);
  return next < 0 ? steps : steps.slice(0, next);
}

/** Setting a key that an earlier step set would only lead in a circle. */
function undoes(candidate: Candidate, earlier: Step[]): boolean {
  return !candidate.isDrastic && earlier.some((step) => isSame(step.path, candidate.path));
}

class Search {
  readonly #tried = new Set<string>();

  constructor(
    readonly builder: Builder,
    readonly isAllowed: (candidate: Candidate) => boolean,
  ) {}

  /** If a candidate ends this fault and leaves another error, the search goes on with that one. */
  async mend(project: Project, fault: Fault, earlier: Step[]): Promise<Fix | null> {
    const long = await withoutLongWord(project, fault, (probe) => this.builder.lists(probe));
    for (const candidate of [...long, ...candidatesFor(project, fault)].filter(this.isAllowed)) {
      if (undoes(candidate, earlier)) continue;
      const changed = await candidate.change(project, (one) => this.builder.build(one));
      const next = withConsequences(project, changed);
      const isNew =
        next.files !== project.files || (next.spec !== project.spec && !this.#tried.has(next.spec));
      if (this.#tried.size >= MAX_TRIALS) break;
      if (!isNew) continue;
      this.#tried.add(next.spec);
      const { outline, faults } = await this.builder.build(next);
      if (faults.some((other) => isSameFault(other, fault))) continue;
      const steps = [...earlier, { ...candidate, project: next }];
      if (outline) return { steps, project: next, outline };
      const error = faults.find((other) => other.isError);
      const fix =
        error && fault.isError && steps.length < MAX_STEPS && (await this.mend(next, error, steps));
      if (fix) return fix;
    }
    return null;
  }
}

/** Finds a fix that the user can ask for. */
export function findFix(builder: Builder, project: Project, fault: Fault): Promise<Fix | null> {
  return new Search(builder, () => true).mend(project, fault, []);
}

/** Finds a fix that leaves the key at `chosen` as it is. Unless it `mayBeDrastic`, it can be applied unasked. */
export function findRepair(
  builder: Builder,
  project: Project,
  fault: Fault,
  chosen: Path,
  mayBeDrastic: boolean,
): Promise<Fix | null> {
  const undoesChoice = ({ path }: Candidate): boolean =>
    chosen.length > 0 && (startsWith(chosen, path) || startsWith(path, chosen));
  const isAllowed = (candidate: Candidate): boolean =>
    (mayBeDrastic || !candidate.isDrastic) && !undoesChoice(candidate);
  return new Search(builder, isAllowed).mend(project, fault, []);
}

/** Returns a new book with whatever gentle changes it needs to have no error. */
async function mended(builder: Builder, project: Project): Promise<Project> {
  const error = (await builder.build(project)).faults.find((fault) => fault.isError);
  // In a new book, the pictures are still our own choice.
  const isAllowed = ({ isDrastic, path }: Candidate): boolean =>
    !isDrastic || path.at(-1) === "picture";
  return (
    (error && (await new Search(builder, isAllowed).mend(project, error, [])))?.project ?? project
  );
}

/** Mends a new book that should have `wanted` pages. A fix can change how many its puzzles take. */
export async function mendedToPages(
  builder: Builder,
  planned: Project,
  wanted: number,
  pagesOf: PageCounter,
): Promise<Project> {
  const fixed = await mended(builder, planned);
  return fixed === planned ? fixed : mended(builder, await fittedToPages(fixed, wanted, pagesOf));
}
