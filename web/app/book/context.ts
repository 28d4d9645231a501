/** Hands the open book to the controls, and one of its keys to each. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { choiceAt, valueAt, valuesOf, withValue } from "../spec/project";
import { type Node, nodeAt } from "../spec/schema";
import type { Path, Value } from "../types";
import type { OpenBook } from "./openBook";
import type { View } from "./view";

export const BookContext = createContext<OpenBook>(null as never);
/** The form for one puzzle has no view. */
export const ViewContext = createContext<View | null>(null);

export const useBook = (): OpenBook => useContext(BookContext);
export const useView = (): View | null => useContext(ViewContext);

export interface Setting {
  key: string;
  node: Node;
  value: Value | undefined;
  /** The value as the schema spells it, or the default. */
  choice: Value | undefined;
  choose: (value: Value | undefined) => void;
  type: (value: Value | undefined) => void;
}

export function useSetting(path: Path): Setting {
  const book = useBook();
  const { project } = book;
  const node = nodeAt(valuesOf(project), path) ?? {};
  // A key that is set to its default can earn a warning, and could never be unset.
  const isDefault = (value: Value | undefined): boolean =>
    value === node.default && path.at(-1) !== "format";
  return {
    key: String(path.findLast((step) => typeof step === "string")),
    node,
    value: valueAt(project, path),
    choice: choiceAt(project, path),
    choose: (value) =>
      book.choose(path, (now) => withValue(now, path, isDefault(value) ? undefined : value)),
    type: (value) => book.type(path, (base) => withValue(base, path, value)),
  };
}
