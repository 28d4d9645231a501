/** Picks single students for easier or harder puzzles. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Field } from "../controls/Field";
import { Options, toggled } from "../controls/Options";
import { ABILITY_KEYS, pupilLabels } from "../spec/names";
import { valueAt, withValue } from "../spec/project";
import { asList, oneOrList, type Project } from "../types";

/** A longer list has a Level column instead. */
const MAX_STUDENTS = 120;
const HINT =
  "Their puzzles move by one level. They keep all of your words, so a grid may not shrink, and a word bank stays wherever an answer could be unclear without it.";

function namedIn(project: Project, key: string): string[] {
  return asList(valueAt(project, ["worksheet", key])).map(String);
}

/** A student who is put on one list comes off the other. */
function withToggled(project: Project, key: string, name: string): Project {
  let next = project;
  for (const each of ABILITY_KEYS) {
    const named = namedIn(project, each);
    const names = each === key ? toggled(named, name) : named.filter((one) => one !== name);
    next = withValue(next, ["worksheet", each], oneOrList(names));
  }
  return next;
}

export function Abilities(): JSX.Element | null {
  const book = useBook();
  const names = pupilLabels(book.maker.edition.value?.outline.pupils ?? []).map(String);
  if (names.length === 0 || names.length > MAX_STUDENTS) return null;
  const startsOpen =
    book.details.value.lostChoices !== undefined ||
    ABILITY_KEYS.some((key) => namedIn(book.project, key).length > 0);
  const picker = (key: string): JSX.Element => {
    const chosen = namedIn(book.project, key);
    const options = [...new Set([...names, ...chosen])].map((value) => ({ value, label: value }));
    const path = ["worksheet", key];
    const onPick = (name: string): void => book.choose(path, (now) => withToggled(now, key, name));
    return (
      <Field key={key} path={path} hint="">
        {(aria) => <Options {...{ aria, options, chosen, onPick }} />}
      </Field>
    );
  };
  return (
    <details
      class="field"
      ref={(details) => void (details && startsOpen && details.setAttribute("open", ""))}
    >
      <summary>Give some students easier or harder puzzles</summary>
      <p class="hint">{HINT}</p>
      {ABILITY_KEYS.map(picker)}
    </details>
  );
}
