/** The choices that only mazes have: what lies along the path, and the outline. */

import type { JSX } from "preact";
import { useBook, useSetting } from "../book/context";
import { Choice } from "../controls/Choice";
import { Field, SetInAdvanced } from "../controls/Field";
import { FileBox } from "../controls/FileBox";
import { type Mode, useMode } from "../controls/modes";
import { Menu, Options } from "../controls/Options";
import { FlagSetting, TextSetting } from "../controls/settings";
import { TextBox } from "../controls/TextBox";
import { ListEditor } from "../lists/ListEditor";
import { Pictures } from "../pictures/Pictures";
import { extensionOf } from "../spec/files";
import { hasClass } from "../spec/names";
import { choicesOf } from "../spec/schema";
import { asList, asTable, isTable, type Path, type Table } from "../types";
import { QUESTIONS_PLACEHOLDER, SumSettings } from "./Questions";
import { wordsPlaceholder } from "./Words";

interface Trail extends Mode {
  key: string;
}

function trail(label: string, key: string, usual?: Table): Trail {
  return { label, key, usual, holds: (value) => key in asTable(value) };
}

const TRAILS = [
  trail("Nothing: a plain maze", ""),
  trail("Spelling words", "words"),
  trail("One word", "word", { word: "HELLO" }),
  trail("Math problems", "sums", { sums: "+" }),
  trail("Times tables", "times", { times: [2, 5, 10] }),
  trail("Counting", "count_by", { count_by: 2 }),
  trail("Letters or numbers to follow", "follow", { follow: "b" }),
  trail("My own questions", "questions"),
];

function TrailDetails({ path, name }: { path: Path; name: string }): JSX.Element | null {
  const at = (key: string): Path => [...path, key];
  const { value } = useSetting(at(name));
  if (name === "") return null;
  if (name === "sums" || name === "times") {
    return (
      <>
        {" "}
        <SumSettings {...{ path, name }} /> <TextSetting path={at("forks")} isNested />
      </>
    );
  }
  if (name !== "words" && name !== "questions") {
    return (
      <>
        <TextSetting path={at(name)} isNested isRequired />
        {name === "count_by" && <TextSetting path={at("end")} isNested />}
      </>
    );
  }
  const isOneList = "file" in asTable(value) || !asList(value).some(isTable);
  const placeholder = name === "words" ? wordsPlaceholder({}) : QUESTIONS_PLACEHOLDER;
  return (
    <>
      <Field path={at(name)} isNested>
        {(aria) =>
          isOneList ? (
            <ListEditor path={at(name)} {...{ aria, placeholder }} />
          ) : (
            <SetInAdvanced path={at(name)} />
          )
        }
      </Field>
      {name === "questions" && value !== undefined && <TextSetting path={at("forks")} isNested />}
      {name === "words" && value !== undefined && <FlagSetting path={at("word_bank")} isNested />}
    </>
  );
}

export function TrailSetting({ path }: { path: Path }): JSX.Element {
  const [mode, setMode] = useMode(path, TRAILS);
  return (
    <Field path={path} isNested={mode.key === "words" || mode.key === "questions"}>
      {(aria) => (
        <>
          <Menu
            aria={aria}
            options={TRAILS.map((value) => ({ value, label: value.label }))}
            chosen={[mode]}
            onPick={setMode}
          />
          <div class="nested">
            <TrailDetails key={mode.key} path={path} name={mode.key} />
          </div>
        </>
      )}
    </Field>
  );
}

const BUILT_IN: Mode = {
  label: "Ready-made",
  holds: (value) => asList(value).every((item) => typeof item === "string" && !extensionOf(item)),
};
const TEXT: Mode = { label: "A name or word", holds: (value) => "text" in asTable(value) };
const DRAWING: Mode = { label: "My own drawing", holds: (value) => "file" in asTable(value) };
const MIXED: Mode = { label: "Several kinds", holds: () => true };

export function ShapeSetting({ path }: { path: Path }): JSX.Element {
  const isForClass = hasClass(useBook().project);
  const { node, value } = useSetting(path);
  const hasText = "text" in asTable(value);
  const modes = [BUILT_IN, TEXT, DRAWING];
  const [mode, setMode] = useMode(path, [...modes, MIXED]);
  const hint =
    mode === TEXT && isForClass && "Type {first_name} to give each student their own name.";
  return (
    <Field path={path} hint={hint}>
      {(aria) => (
        <>
          <Options
            aria={{ "aria-label": "Where the shape comes from" }}
            options={modes.map((one) => ({ value: one, label: one.label }))}
            chosen={[mode]}
            onPick={setMode}
          />
          {mode === BUILT_IN && <Choice {...{ path, aria }} choices={choicesOf(node)} />}
          {mode === BUILT_IN && <Pictures path={path} isExtra />}
          {mode === TEXT && <TextBox path={[...path, "text"]} aria={aria} isRequired />}
          {mode === TEXT && hasText && <FlagSetting path={[...path, "fill"]} isNested />}
          {mode === DRAWING && <FileBox path={[...path, "file"]} aria={aria} />}
          {mode === MIXED && <SetInAdvanced path={path} />}
        </>
      )}
    </Field>
  );
}
