import type { JSX } from "preact";
import { useSetting } from "../book/context";
import { Field } from "../controls/Field";
import { Menu, Options } from "../controls/Options";
import { capitalised } from "../spec/labels";
import { choiceNamed, choicesOf } from "../spec/schema";
import { isTable, type Path } from "../types";

/** With `mayRise`, the last puzzle can have a higher level than the first. */
export function Level({ path, mayRise }: { path: Path; mayRise?: boolean }): JSX.Element {
  const { node, value, choose } = useSetting(path);
  const levels = choicesOf(node).map(String);
  const [from, to] = (isTable(value) ? [value.from, value.to] : [value, value]).map((end) =>
    choiceNamed(end, levels),
  );
  const above = (level: string | undefined): string[] =>
    levels.slice(levels.indexOf(String(level)) + 1);
  const set = (first?: string, last?: string): void =>
    choose(first && last && above(first).includes(last) ? { from: first, to: last } : first);
  const firsts = [
    { value: undefined, label: "Automatic" },
    ...levels.map((level) => ({ value: level, label: capitalised(level) })),
  ];
  const lasts = [
    { value: from, label: "All at this level" },
    ...above(from).map((level) => ({ value: level, label: `Rising to ${level}` })),
  ];
  return (
    <Field path={path}>
      {(aria) => (
        <>
          <Options
            aria={aria}
            options={firsts}
            chosen={[from]}
            onPick={(level) => set(level, from === to ? undefined : to)}
          />
          {mayRise && from && lasts.length > 1 && (
            <Menu
              aria={{ "aria-label": "Level of the last puzzle" }}
              options={lasts}
              chosen={[to]}
              onPick={(level) => set(from, level)}
            />
          )}
        </>
      )}
    </Field>
  );
}
