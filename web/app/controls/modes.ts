/** Some keys can be given in several ways. Each way keeps its own value while another is in use. */

import { useRef, useState } from "preact/hooks";
import { useBook } from "../book/context";
import { valueAt } from "../spec/project";
import { withMode } from "../spec/switches";
import type { Path, Value } from "../types";

export interface Mode {
  label: string;
  holds: (value: Value) => boolean;
  /** What the key gets when this way is first chosen. */
  usual?: Value;
}

/** The first mode is the one for a key without a value. A mode stays while its box is empty. */
export function useMode<Own extends Mode>(path: Path, modes: Own[]): [Own, (mode: Own) => void] {
  const book = useBook();
  const value = valueAt(book.project, path);
  const wanted = useRef("");
  const [, redraw] = useState(0);
  const fits = (mode: Own): boolean =>
    value === undefined ? mode.usual === undefined : mode.holds(value);
  const fitting = modes.filter(fits);
  const mode = (fitting.find(({ label }) => label === wanted.current) ??
    fitting[0] ??
    modes.at(-1)) as Own;
  wanted.current = mode.label;

  const choose = (next: Own): void => {
    wanted.current = next.label;
    redraw((count) => count + 1);
    if (next.label === mode.label || (value !== undefined && next.holds(value))) return;
    book.choose(path, (project) => withMode(project, path, mode.label, next.label, next.usual));
  };
  return [mode, choose];
}
