/** The choices, in a few tabs. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { faults } from "../edition";
import { freshSeed } from "../engine/library";
import { Group } from "../form/Group";
import { List, unfold } from "../form/List";
import { Roster } from "../form/Roster";
import { SpecView } from "../form/SpecView";
import { keysOf, schema } from "../form/schema";
import { setValue, values } from "../project";
import type { Fault } from "../types";
import { Checks } from "./Finish";

/** Each with its tables. Any other goes with the book. */
const TABS = {
  Puzzles: ["section"],
  Book: ["book", "matter", "insert", "words"],
  Class: ["worksheet"],
  Look: ["style", "cover"],
  Print: ["page", "print", "solutions"],
  Spec: [],
} satisfies Record<string, string[]>;
type Tab = keyof typeof TABS;
const NAMES = Object.keys(TABS) as Tab[];

const tab = signal<Tab>("Puzzles");
/** On a phone, the choices and the pages take turns. */
export const showsChoices = signal(false);

function tabOf(table: string | number | undefined): Tab {
  return NAMES.find((name) => (TABS[name] as unknown[]).includes(table)) ?? "Book";
}

export function goTo({ path }: Fault): void {
  const [table, place] = path;
  if (tab.value !== "Spec") tab.value = table === undefined ? "Spec" : tabOf(table);
  showsChoices.value = true;
  if (typeof place === "number") unfold(String(table), place);
  setTimeout(() => {
    const field = document.querySelector(`[data-path="${CSS.escape(path.join("."))}"]`);
    // A key that the spec should not have has no field.
    if (!field) tab.value = "Spec";
    field?.scrollIntoView({ block: "center" });
    field?.querySelector<HTMLElement>("input, textarea, select, button")?.focus();
  }, 50);
}

function TableView({ name }: { name: string }): JSX.Element {
  switch (name) {
    case "section":
      return (
        <>
          <List
            list={name}
            adding="Add a section"
            fresh={values.value?.worksheet ? {} : { count: 10, level: "medium" }}
          />
          <button type="button" class="add" onClick={() => setValue(["book", "seed"], freshSeed())}>
            Make all the puzzles anew
          </button>
        </>
      );
    case "insert":
      return <List list={name} adding="Add a page of your own" fresh={{ title: "Welcome" }} />;
    case "worksheet":
      return (
        <Group name={name}>
          <Roster />
        </Group>
      );
    case "print":
      return (
        <Group name={name}>
          <Checks />
        </Group>
      );
    default:
      return <Group name={name} />;
  }
}

export function Panel(): JSX.Element {
  const current = values.value ? tab.value : "Spec";
  const others = keysOf(schema())
    .map(([name]) => name)
    .filter((name) => tabOf(name) === current);
  const tables = [...new Set([...TABS[current], ...others])];
  const hasError = (name: Tab): boolean =>
    faults.value.some(
      (fault) => fault.isError && fault.path.length > 0 && tabOf(fault.path[0]) === name,
    );
  return (
    <aside class="panel" aria-label="Choices">
      <nav class="tabs" aria-label="Kinds of choices">
        {NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === current}
            class={hasError(name) ? "alarm" : undefined}
            disabled={!values.value && name !== "Spec"}
            onClick={() => {
              tab.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="choices" key={current}>
        {current === "Spec" ? (
          <SpecView />
        ) : (
          tables.map((name) => <TableView key={name} name={name} />)
        )}
      </div>
    </aside>
  );
}
