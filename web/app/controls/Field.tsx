/** One setting with its label, its help, its faults, and any value that it had before. */

import type { AriaAttributes, ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { useBook, useSetting, useView } from "../book/context";
import { Problem } from "../problems/Problem";
import { textsIn } from "../spec/files";
import { keyLabel, shownValue } from "../spec/labels";
import { asideKey, putBack, startsWith } from "../spec/project";
import { isSample } from "../spec/samples";
import { isSame, type Path } from "../types";

const MAX_WARNINGS = 3;

export interface FieldProps {
  path: Path;
  label?: string;
  hint?: ComponentChildren;
}

interface Props extends FieldProps {
  /** The key lies within another, whose field shows its faults. */
  isNested?: boolean;
  /** The control carries its own label, as a checkbox does. */
  isLabelled?: boolean;
  children: (aria: AriaAttributes, label: string) => ComponentChildren;
}

export function Problems({ path }: { path: Path }): JSX.Element {
  const book = useBook();
  const faults = book.faults.value;
  const error = faults.find((fault) => fault.isError);
  const warnings = faults.filter((fault) => !fault.isError && startsWith(fault.path, path));
  return (
    <>
      {error && startsWith(book.errorPlace.value, path) && <Problem fault={error} isInline />}
      {warnings.slice(0, MAX_WARNINGS).map((fault) => (
        <Problem key={fault.message} fault={fault} isInline />
      ))}
    </>
  );
}

function Earlier({ path }: { path: Path }): JSX.Element | null {
  const book = useBook();
  const { value } = useSetting(path);
  const earlier = book.project.aside[asideKey(path)];
  if (textsIn(earlier).length === 0 || earlier === undefined || isSame(earlier, value)) return null;
  return (
    <button
      type="button"
      class="link"
      onClick={() => book.choose(path, (project) => putBack(project, path))}
    >
      Put back “{shownValue(earlier)}”
    </button>
  );
}

export function Field({
  path,
  hint,
  isNested,
  isLabelled,
  children,
  ...given
}: Props): JSX.Element {
  const book = useBook();
  const id = useId();
  const label = given.label ?? keyLabel(book.project, path);
  const isAtFault = book.faults.value.some((fault) => fault.isError && isSame(fault.path, path));
  const holdsSample = isSample(book.project, path) || isSample(book.project, [...path, "text"]);
  const aria = {
    "aria-labelledby": isLabelled ? undefined : `${id}-label`,
    "aria-describedby": hint ? `${id}-hint` : undefined,
    "aria-invalid": isAtFault || undefined,
  };
  return (
    <div class="field" data-path={path.join(".")}>
      {!isLabelled && (
        <div class="label">
          <span id={`${id}-label`}>{label}</span>
          {holdsSample && <span class="tag">Sample</span>}
        </div>
      )}
      {children(aria, label)}
      {!isNested && <Problems path={path} />}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      <Earlier path={path} />
    </div>
  );
}

/** Stands in for a control that cannot show the value that the key has. */
export function SetInAdvanced({ path }: { path: Path }): JSX.Element {
  const book = useBook();
  const view = useView();
  return (
    <button
      type="button"
      class="link"
      onClick={() => view?.reveal(book.project, path, ["Advanced"])}
    >
      This is set under Advanced. Show me
    </button>
  );
}
