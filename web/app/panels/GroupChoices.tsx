/** Says which of a school's own groups get easier or harder puzzles. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Field } from "../controls/Field";
import { Menu } from "../controls/Options";
import { valueAt, withValue } from "../spec/project";
import { asList, asTable, oneOrList, type Project } from "../types";

const GROUPS = ["worksheet", "groups"];
const MAX_GROUPS = 12;
const ABILITIES = [
  { value: "", label: "Not chosen" },
  { value: "easier", label: "Easier puzzles" },
  { value: "normal", label: "Normal puzzles" },
  { value: "harder", label: "Harder puzzles" },
];

/** "Red group" and "red" are one group, as they are to the library. */
const comparable = (name: unknown): string =>
  String(name)
    .toLowerCase()
    .replace(/\bgroup\b|\s/g, "");
const isSameGroup =
  (one: unknown) =>
  (other: unknown): boolean =>
    comparable(one) === comparable(other);

function withAbility(project: Project, group: string, ability: string): Project {
  let next = project;
  for (const { value: key } of ABILITIES.slice(1)) {
    const others = asList(valueAt(next, [...GROUPS, key])).filter(
      (name) => !isSameGroup(group)(name),
    );
    next = withValue(
      next,
      [...GROUPS, key],
      oneOrList(key === ability ? [...others, group] : others),
    );
  }
  return next;
}

/** `cells` name the groups, each perhaps many times. */
export function GroupChoices({
  cells,
  hint,
  haveOwnWords = false,
}: {
  cells: string[];
  hint: string;
  /** Such groups cannot share a level. */
  haveOwnWords?: boolean;
}): JSX.Element | null {
  const book = useBook();
  const names = [...new Map(cells.toReversed().map((name) => [comparable(name), name])).values()]
    .filter((name) => !/^(easier|normal|harder|)$/i.test(name))
    .sort((one, other) => cells.indexOf(one) - cells.indexOf(other));
  const groups = asTable(valueAt(book.project, GROUPS));
  const abilityOf = (name: string): string =>
    Object.keys(groups).find((key) => asList(groups[key]).some(isSameGroup(name))) ?? "";
  // Once one group is set apart, the others are the normal ones, unless they have words of their own.
  const withAbilities = (project: Project, name: string, ability: string): Project => {
    const isDisplaced = (other: string): boolean =>
      other !== name && (!abilityOf(other) || (haveOwnWords && abilityOf(other) === ability));
    const rest = ability ? names.filter(isDisplaced) : [];
    const kept = names.filter((other) => other !== name && !rest.includes(other)).map(abilityOf);
    const free = ["normal", "easier", "harder"].filter(
      (one) => one !== ability && !kept.includes(one),
    );
    const shared = rest.reduce(
      (next, other, index) => withAbility(next, other, (haveOwnWords && free[index]) || "normal"),
      project,
    );
    return withAbility(shared, name, ability);
  };
  if (names.length === 0 || names.length > MAX_GROUPS) return null;
  return (
    <Field path={GROUPS} label="What each group gets" hint={hint}>
      {() =>
        names.map((name) => (
          <div key={name} class="row pair">
            <span class="grow">{name}</span>
            <Menu
              aria={{ "aria-label": `What ${name} gets` }}
              options={ABILITIES}
              chosen={[abilityOf(name)]}
              onPick={(ability) =>
                book.choose(GROUPS, (project) => withAbilities(project, name, ability))
              }
            />
          </div>
        ))
      }
    </Field>
  );
}
