/** The words that all sections of a worksheet share, and how the sections take turns. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Field, SetInAdvanced } from "../controls/Field";
import { ChoiceSetting, Switch } from "../controls/settings";
import { ListEditor } from "../lists/ListEditor";
import { fileAt, inlineText, TERM } from "../lists/places";
import { useList } from "../lists/useList";
import { sectionsOf, valueAt } from "../spec/project";
import { ACTIVITIES, hasTerm, withoutTerm, withTerm } from "../spec/term";
import { GroupChoices } from "./GroupChoices";

const PLACEHOLDER =
  "Paste one list, or a whole term from a spreadsheet, with a column for the week and one for each group:\nWeek, Red, Blue\n1, rain, explain";

function Weeks(): JSX.Element {
  const { project } = useBook();
  const lists = useList(project, TERM)?.readings[0]?.lists ?? [];
  const count = sectionsOf(project).length;
  const hasWeeks = new Set(lists.map((list) => list.name)).size > 1;
  return (
    <>
      <GroupChoices
        haveOwnWords
        cells={lists.flatMap((list) => list.group ?? [])}
        hint="Up to three groups get their own words, each at another level. Without a class list, you get one master to copy for each group."
      />
      {((hasWeeks && count > 1) || valueAt(project, ACTIVITIES) !== undefined) && (
        <ChoiceSetting
          path={ACTIVITIES}
          choices={Array.from({ length: Math.max(1, count - 1) }, (_, index) => index + 1)}
          unset="All of them"
          hint="With fewer than all, the sections below take turns from week to week."
        />
      )}
    </>
  );
}

export function Term(): JSX.Element {
  const book = useBook();
  const { project } = book;
  const isOneList = fileAt(project, TERM) !== undefined || inlineText(project, TERM) !== null;
  return (
    <section class="card">
      <Switch
        path={["worksheet", "term"]}
        label="Use one list of words for every section"
        hint={
          !hasTerm(project) &&
          "It can hold a whole term, with other words for each week and each group."
        }
        isOn={hasTerm(project)}
        onToggle={(isOn) => book.choose(TERM, isOn ? withTerm : withoutTerm)}
      />
      {hasTerm(project) && (
        <>
          <Field path={TERM} isNested>
            {(aria) =>
              isOneList ? (
                <ListEditor path={TERM} aria={aria} placeholder={PLACEHOLDER} />
              ) : (
                <SetInAdvanced path={TERM} />
              )
            }
          </Field>
          <Weeks />
        </>
      )}
    </section>
  );
}
