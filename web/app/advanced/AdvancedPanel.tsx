/** Every key of the spec, table by table. */

import type { ComponentChildren, JSX } from "preact";
import { useBook, useView } from "../book/context";
import { Switch } from "../controls/settings";
import { Kind } from "../panels/Kind";
import { sectionLabel } from "../spec/labels";
import { type Change, sectionsOf, valuesOf } from "../spec/project";
import { keysAt, keysOf, kindOf, type Node, schema } from "../spec/schema";
import { withCover, withWorksheet } from "../spec/switches";
import { asList, type Path, type Project } from "../types";
import { KeyField } from "./KeyField";

/** Tables that change the book by being there at all. */
const SWITCHES: Record<
  string,
  [label: string, change: (project: Project, isOn: boolean) => Project]
> = {
  worksheet: ["Make worksheets instead of a book", withWorksheet],
  cover: ["Make a cover", withCover],
};

function Fold({
  path,
  title,
  children,
}: {
  path: Path;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const view = useView();
  const name = path.join(".");
  const isOpen = view?.advanced.value === name;
  const toggle = (): void => {
    if (view) view.advanced.value = isOpen ? "" : name;
  };
  return (
    <section class="card" data-path={name}>
      <h3>
        <button type="button" class="fold" aria-expanded={isOpen} onClick={toggle}>
          {title}
        </button>
      </h3>
      {isOpen && children}
    </section>
  );
}

function Keys({ path }: { path: Path }): JSX.Element {
  const { project } = useBook();
  const [list, index] = path;
  const kind = list === "section" ? kindOf(sectionsOf(project)[Number(index)]) : "";
  return (
    <>
      {keysAt(valuesOf(project), path).map(([key]) =>
        key === "kind" ? (
          <Kind key={key} index={Number(index)} />
        ) : (
          <KeyField key={`${kind} ${key}`} path={[...path, key]} />
        ),
      )}
    </>
  );
}

function TopTable({ name, node }: { name: string; node: Node }): JSX.Element {
  const book = useBook();
  const [label, change] = SWITCHES[name] ?? [];
  const isOn = valuesOf(book.project)[name] !== undefined;
  const toggle: Change = (project) => change?.(project, !isOn) ?? project;
  return (
    <Fold path={[name]} title={String(node.title)}>
      {label && (
        <Switch
          path={[name, "on"]}
          label={label}
          isOn={isOn}
          onToggle={() => book.choose([name, "on"], toggle)}
        />
      )}
      {node.type !== "object" ? (
        <KeyField path={[name]} />
      ) : (
        (isOn || !label) && <Keys path={[name]} />
      )}
    </Fold>
  );
}

export function AdvancedPanel(): JSX.Element {
  const { project } = useBook();
  const view = useView();
  const items: [Path, string][] = [
    ...sectionsOf(project).map((_, index): [Path, string] => [
      ["section", index],
      `Section ${index + 1}: ${sectionLabel(project, index)}`,
    ]),
    ...asList(valuesOf(project).insert).map((_, index): [Path, string] => [
      ["insert", index],
      `Your own page ${index + 1}`,
    ]),
  ];
  const [format, ...tables] = keysOf(schema()).filter(([, node]) => node.type !== "array");
  return (
    <>
      <p class="hint intro">
        Every setting is here, with what it does. Most books need none of them.
      </p>
      {items.map(([path, title]) => (
        <Fold key={path.join()} {...{ path, title }}>
          <Keys path={path} />
        </Fold>
      ))}
      {[...tables, format].map(
        (table) => table && <TopTable key={table[0]} name={table[0]} node={table[1]} />,
      )}
      <button type="button" class="add" onClick={() => view?.open("Advanced", true)}>
        Edit the spec as text
      </button>
    </>
  );
}
