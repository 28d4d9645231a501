/** Makes one book at a time, and then draws its pages and writes its files. */

import { BookBuilder, initSync } from "../../generated/module";
import type { Outcome, Project, Role } from "../types";

export type Job =
  | { task: "start"; module: WebAssembly.Module }
  | { task: "build"; project: Project }
  | { task: "page"; role: Role; page: number }
  | { task: "listing" }
  | { task: "pdf"; role: Role };
export interface Reply {
  id: number;
  result?: Outcome | Uint8Array | Record<string, Uint8Array>;
  failure?: string;
}

let builder: BookBuilder | undefined;

function perform(job: Job): Reply["result"] {
  switch (job.task) {
    case "start":
      initSync({ module: job.module });
      return undefined;
    case "build":
      builder?.free();
      builder = new BookBuilder();
      for (const [name, bytes] of Object.entries(job.project.files)) builder.add_file(name, bytes);
      return JSON.parse(builder.build(job.project.spec, Date.now() / 1000));
    case "page":
      return builder?.page(job.role, job.page);
    case "listing":
      return Object.fromEntries((builder?.listing() ?? []).map(({ name, bytes }) => [name, bytes]));
    case "pdf":
      return builder?.pdf(job.role);
  }
}

self.onmessage = ({ data }: MessageEvent<{ id: number; job: Job }>): void => {
  try {
    self.postMessage({ id: data.id, result: perform(data.job) } satisfies Reply);
  } catch (failure) {
    self.postMessage({ id: data.id, failure: String(failure) } satisfies Reply);
  }
};
