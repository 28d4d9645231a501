/** Sections and inserted pages: tables that can be added, moved and removed. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { edited, reordered } from "../engine/library";
import { changeSpec, setValue, values } from "../project";
import { asList, isTable, type Table, type Value } from "../types";
import { faultsWithin } from "./Faults";
import { Fields, traced } from "./Group";
import { keysOf, keysOfKind, type Node, schema } from "./schema";
import { nameOf } from "./wording";

/** For each list, the place of the table that is unfolded. */
export const unfolded = signal<Record<string, number>>({ section: 0 });

export function unfold(list: string, place: number): void {
  unfolded.value = { ...unfolded.value, [list]: place };
}

interface ItemProps {
  list: string;
  node: Node;
  table: Table;
  place: number;
  count: number;
}

/** Keys of the old kind go, unless the new kind has the very same. */
function changeKind({ list, node, table, place }: ItemProps, kind: Value | undefined): void {
  const kept = new Set(keysOfKind(node, kind).map((key) => JSON.stringify(key)));
  const lost = keysOfKind(node, table.kind).filter((key) => !kept.has(JSON.stringify(key)));
  changeSpec((spec) =>
    lost.reduce(
      (text, [name]) => edited(text, [list, place, name], undefined),
      edited(spec, [list, place, "kind"], kind),
    ),
  );
}

function Item(props: ItemProps): JSX.Element {
  const { list, node, table, place, count } = props;
  const kind = node.allOf && String(table.kind ?? node.properties?.kind?.default);
  const keys = [
    ...traced(list, keysOf(node)),
    ...traced(`${list}.${kind}`, keysOfKind(node, kind)),
  ];
  const isOpen = unfolded.value[list] === place;
  const heading = /^\s*# +(.+)/.exec(String(table.markdown))?.[1];
  const title = String(table.title ?? heading ?? (kind ? nameOf(kind) : `Page ${place + 1}`));
  const facts = [
    table.count && `${table.count} ${table.count === 1 ? "puzzle" : "puzzles"}`,
    typeof table.level === "string" && table.level,
  ];
  const move = (to: number): void => {
    changeSpec((spec) => reordered(spec, list, place, to));
    if (isOpen) unfold(list, to);
  };
  const onChange = (name: string, value: Value | undefined): void =>
    name === "kind" ? changeKind(props, value) : setValue([list, place, name], value);
  return (
    <section class="card" data-path={`${list}.${place}`}>
      <div class="row">
        <h2 class="grow">
          <button
            type="button"
            class="fold"
            aria-expanded={isOpen}
            onClick={() => unfold(list, isOpen ? -1 : place)}
          >
            {title} <span class="hint">{facts.filter(Boolean).join(", ")}</span>
            {faultsWithin([list, place]).some((fault) => fault.isError) && (
              <span class="badge">Needs you</span>
            )}
          </button>
        </h2>
        <button
          type="button"
          class="icon"
          aria-label={`Move ${title} up`}
          disabled={place === 0}
          onClick={() => move(place - 1)}
        >
          ↑
        </button>
        <button
          type="button"
          class="icon"
          aria-label={`Move ${title} down`}
          disabled={place + 1 === count}
          onClick={() => move(place + 1)}
        >
          ↓
        </button>
        <button
          type="button"
          class="icon"
          aria-label={`Remove ${title}`}
          disabled={!!kind && count === 1}
          onClick={() => changeSpec((spec) => edited(spec, [list, place], undefined))}
        >
          ✕
        </button>
      </div>
      {isOpen && <Fields path={[list, place]} {...{ keys, table, onChange }} />}
    </section>
  );
}

export function List({
  list,
  adding,
  fresh,
}: {
  list: string;
  adding: string;
  fresh: Table;
}): JSX.Element {
  const node = schema().properties?.[list]?.items ?? {};
  const given = asList(values.value?.[list]).filter(isTable);
  // A spec without sections has the default one.
  const tables = given.length === 0 && node.allOf ? [{}] : given;
  const add = (): void => {
    const more = [...tables.slice(given.length), fresh];
    changeSpec((spec) =>
      more.reduce((text, table) => edited(text, [list, tables.length], table), spec),
    );
    unfold(list, tables.length);
  };
  return (
    <div data-key={list}>
      {tables.map((table, place) => (
        <Item key={place} {...{ list, node, table, place }} count={tables.length} />
      ))}
      <button type="button" class="add" onClick={add}>
        + {adding}
      </button>
    </div>
  );
}
