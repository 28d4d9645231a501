/** Who gets the worksheets, and what becomes of their names. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useBook, useSetting } from "../book/context";
import { Field } from "../controls/Field";
import { Menu, Options } from "../controls/Options";
import { FlagSetting, Switch, TextSetting } from "../controls/settings";
import { ListEditor } from "../lists/ListEditor";
import { useList } from "../lists/useList";
import { type ClassList, classOf, pupilLabels, withClass } from "../spec/names";
import { choiceAt } from "../spec/project";
import { type Audience, audienceOf, withAudience } from "../spec/switches";
import { nameOf, peek, shelf } from "../storage/shelf";
import { asList, isSame } from "../types";
import { Abilities } from "./Abilities";
import { GroupChoices } from "./GroupChoices";

const ROSTER = ["worksheet", "roster"];
const MAX_OFFERED = 5;
const GROUPS_HINT =
  "Add a column that is headed Group, and you can give each group easier or harder puzzles.";
const NEEDS_HINT =
  "Each student's puzzles follow from their name, so changing a name changes them. In a column of your list that is headed Print, write large, dyslexia or both beside a student who needs that. With dyslexia, a student also gets a word bank and first letters.";
const AUDIENCES: { value: Audience; label: string }[] = [
  { value: "same", label: "One sheet for everyone" },
  { value: "copies", label: "Different sheets" },
  { value: "class", label: "A sheet with each student's name" },
];

function isSameClass(one: ClassList, other: ClassList | null): boolean {
  return isSame(one.keys.pupils, other?.keys.pupils) && one.bytes?.join() === other?.bytes?.join();
}

/** Returns the different classes of the user's other worksheets, each with the name of one of those. */
async function otherClasses(id: string): Promise<[name: string, list: ClassList][]> {
  const found: [string, ClassList][] = [];
  for (const stored of shelf
    .peek()
    .filter((one) => one.hasNames && one.id !== id && !one.deleted)) {
    const [book] = (await peek(stored.id)) ?? [];
    const list = book && classOf(book.project);
    if (list && !found.some(([, known]) => isSameClass(list, known)))
      found.push([nameOf(stored), list]);
  }
  return found.slice(0, MAX_OFFERED);
}

function OtherClasses(): JSX.Element {
  const book = useBook();
  const [classes, setClasses] = useState<[string, ClassList][]>([]);
  useEffect(() => void otherClasses(book.details.value.id).then(setClasses), []);
  const own = classOf(book.project);
  return (
    <div class="buttons">
      {classes
        .filter(([, list]) => !isSameClass(list, own))
        .map(([name, list], index) => (
          <button
            key={index}
            type="button"
            onClick={() =>
              book.choose(
                ROSTER,
                (project) => withClass(project, list),
                "That class is now in use.",
              )
            }
          >
            Use the class of “{name}”
          </button>
        ))}
    </div>
  );
}

/** Says what the values in a Level or Group column mean. */
function Groups(): JSX.Element | null {
  const book = useBook();
  const reading = useList(book.project, ["worksheet"])?.readings[0];
  const column = reading?.columns.indexOf("group") ?? -1;
  const cells = reading?.rows
    .filter((row) => row.number > (reading.header ?? 0))
    .map((row) => row.cells[column] ?? "");
  return (
    <GroupChoices
      cells={cells ?? []}
      hint="Easier puzzles are smaller or simpler. Their words stay the same, unless your word list has the groups too."
    />
  );
}

export function Reprint(): JSX.Element {
  const path = ["worksheet", "only"];
  const { value, choose } = useSetting(path);
  const names = pupilLabels(useBook().maker.edition.value?.outline.pupils ?? []).map(String);
  const options = [
    { value: undefined, label: "The whole class" },
    ...names.map((name) => ({ value: name, label: `Only ${name}` })),
  ];
  const [only, other] = asList(value).map(String);
  return (
    <Field path={path} label="Print for">
      {(aria) => <Menu {...{ aria, options }} chosen={other ? [] : [only]} onPick={choose} />}
    </Field>
  );
}

export function KeepNames(): JSX.Element {
  const book = useBook();
  const { keepsNames = false } = book.details.value;
  return (
    <div class="field">
      <label class="check">
        <input
          type="checkbox"
          checked={keepsNames}
          onChange={() => book.setDetails({ keepsNames: !keepsNames })}
        />{" "}
        Remember these names on this device
      </label>
      <p class="hint">
        {keepsNames
          ? "Anyone who uses this browser can see them."
          : "Otherwise they are forgotten when you close this tab, and so is anything that you choose for single students."}
      </p>
    </div>
  );
}

function Roster(): JSX.Element {
  const book = useBook();
  const hint = classOf(book.project) ? NEEDS_HINT : `${GROUPS_HINT} ${NEEDS_HINT}`;
  return (
    <>
      <OtherClasses />
      <KeepNames />
      <Field path={ROSTER} isNested hint={hint}>
        {(aria) => (
          <ListEditor
            path={["worksheet"]}
            aria={aria}
            placeholder="Type one name on each line, or paste from a spreadsheet"
          />
        )}
      </Field>
      <Groups />
      {classOf(book.project) && <Abilities />}
      <Reprint />
    </>
  );
}

export function ClassPanel(): JSX.Element {
  const book = useBook();
  const audience = audienceOf(book.project);
  const halves = useSetting(["worksheet", "per_sheet"]);
  const path = ["worksheet", "audience"];
  return (
    <section class="card">
      <Field path={path} label="Who is it for?">
        {(aria) => (
          <Options
            aria={aria}
            options={AUDIENCES}
            chosen={[audience]}
            onPick={(next) => book.choose(path, (project) => withAudience(project, next))}
          />
        )}
      </Field>
      {audience === "class" && <Roster />}
      {audience === "copies" && (
        <TextSetting path={["worksheet", "copies"]} label="Number of students" isRequired />
      )}
      <Switch
        path={["worksheet", "per_sheet"]}
        label="Two half-sheets on each page"
        isOn={halves.choice === 2}
        onToggle={(isOn) => halves.choose(isOn ? 2 : 1)}
      />
      {audience !== "same" && (
        <FlagSetting
          path={["worksheet", "duplex"]}
          label="I print on both sides"
          hint="Each student then starts on a fresh sheet of paper."
          usual={choiceAt(book.project, ["format"]) === 1 && halves.choice !== 2}
        />
      )}
    </section>
  );
}
