/** The tables at the top of a spec. A few keys of each come first, and the rest are tucked away. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { setValue, values } from "../project";
import { isTable, type Path, type Table, type Value } from "../types";
import { Faults, faultsWithin } from "./Faults";
import { Field } from "./Field";
import { type Keys, keysOf, schema } from "./schema";

const FIRST: Record<string, string> = {
  book: "title subtitle author language series volume avoid",
  page: "size frame",
  print: "printer binding paper booklet",
  style: "theme colour",
  matter: "copyright contents how_to_play belongs_to certificate",
  solutions: "place style",
  worksheet: "roster heading per_sheet",
  cover: "layout badge blurb colours front",
  insert: "title markdown picture place",
  section:
    "kind count level words missing variant sudoku.size symbols grid maze.shape trail per_page",
};
/** Tables that change the book by being there at all. */
const SWITCHES: Record<string, string> = {
  worksheet: "Make worksheets instead of a book",
  cover: "Make a cover",
};

interface FieldsProps {
  path: Path;
  /** Each with its path through the schema. */
  keys: [trace: string, key: Keys[0]][];
  table: Table;
  onChange?: (name: string, value: Value | undefined) => void;
  children?: ComponentChildren;
}

export function Fields({ path, keys, table, onChange, children }: FieldsProps): JSX.Element {
  const [wantsMore, setWantsMore] = useState(false);
  const first = (FIRST[String(path[0])] ?? "").split(" ");
  const rank = ([trace]: FieldsProps["keys"][0]): number =>
    first.findIndex((name) => trace.endsWith(`.${name}`));
  const field = ([trace, [name, node]]: FieldsProps["keys"][0]): JSX.Element => (
    <Field
      key={trace}
      {...{ name, node, trace }}
      path={[...path, name]}
      value={table[name]}
      onChange={(value) => (onChange ? onChange(name, value) : setValue([...path, name], value))}
    />
  );
  const rest = keys.filter((key) => rank(key) < 0);
  const isOpen = wantsMore || rest.some(([, [name]]) => faultsWithin([...path, name]).length > 0);
  const inUse = rest.filter(([, [name]]) => table[name] !== undefined).length;
  return (
    <>
      <Faults path={path} />
      {keys
        .filter((key) => rank(key) >= 0)
        .sort((a, b) => rank(a) - rank(b))
        .map(field)}
      {children}
      {rest.length > 0 && (
        <details
          class="more"
          open={isOpen}
          onToggle={(event) => setWantsMore(event.currentTarget.open)}
        >
          <summary>More choices{inUse > 0 && <span class="hint"> · {inUse} in use</span>}</summary>
          {isOpen && rest.map(field)}
        </details>
      )}
    </>
  );
}

export function traced(trace: string, keys: Keys): FieldsProps["keys"] {
  return keys.map((key) => [`${trace}.${key[0]}`, key]);
}

export function Group({
  name,
  children,
}: {
  name: string;
  children?: ComponentChildren;
}): JSX.Element {
  const node = schema().properties?.[name] ?? {};
  const value = values.value?.[name];
  if (node.type !== "object") {
    return (
      <Field
        {...{ name, node, value }}
        trace={name}
        path={[name]}
        onChange={(own) => setValue([name], own)}
      />
    );
  }
  const isOn = value !== undefined || !SWITCHES[name];
  return (
    <section class="card" data-key={name} data-path={name}>
      <h2>{node.title}</h2>
      {SWITCHES[name] && (
        <label class="check field">
          <input
            type="checkbox"
            checked={isOn}
            onChange={() => setValue([name], isOn ? undefined : {})}
          />
          {SWITCHES[name]}
        </label>
      )}
      {isOn && (
        <Fields path={[name]} keys={traced(name, keysOf(node))} table={isTable(value) ? value : {}}>
          {children}
        </Fields>
      )}
    </section>
  );
}
