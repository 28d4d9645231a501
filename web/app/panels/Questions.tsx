/** Math problems and the user's own questions, for mazes, matching and bingo. */

import type { ComponentChildren, JSX } from "preact";
import { Field } from "../controls/Field";
import { type Mode, useMode } from "../controls/modes";
import { Options } from "../controls/Options";
import { ChoiceSetting, FlagSetting, TextSetting } from "../controls/settings";
import { ListEditor } from "../lists/ListEditor";
import { asTable, type Path } from "../types";

export const QUESTIONS_PLACEHOLDER =
  "Type or paste a question and its answer on each line:\nWhat is the capital of France?, Paris";

const WORDS: Mode = { label: "Words", holds: () => false };
const SUMS: Mode = {
  label: "Math problems",
  holds: (value) => "sums" in asTable(value),
  usual: { sums: ["+", "-"] },
};
const TIMES: Mode = {
  label: "Times tables",
  holds: (value) => "times" in asTable(value),
  usual: { times: [2, 5, 10] },
};
const OWN: Mode = { label: "My own questions", holds: () => true };
const MODES = [WORDS, SUMS, TIMES, OWN];

/** `path` is the table that holds `sums` or `times`. */
export function SumSettings({ path, name }: { path: Path; name: string }): JSX.Element {
  const at = (key: string): Path => [...path, key];
  return (
    <>
      {name === "times" ? (
        <TextSetting path={at("times")} isNested isRequired />
      ) : (
        <>
          <ChoiceSetting path={at("sums")} isNested />
          <ChoiceSetting path={at("numbers")} isNested />
          <TextSetting path={at("up_to")} isNested />
        </>
      )}
      <FlagSetting path={at("missing")} isNested />
    </>
  );
}

/** Its children are the controls for words, which are shown while words are chosen. */
export function WordsOrQuestions({
  path,
  children,
}: {
  path: Path;
  children: ComponentChildren;
}): JSX.Element {
  const [mode, setMode] = useMode(path, MODES);
  return (
    <>
      <Field path={path} label="What to practice" isNested={mode === OWN}>
        {(aria) => (
          <>
            <Options
              aria={{ "aria-label": "What to practice" }}
              options={MODES.map((value) => ({ value, label: value.label }))}
              chosen={[mode]}
              onPick={setMode}
            />
            {mode === OWN && <ListEditor {...{ path, aria }} placeholder={QUESTIONS_PLACEHOLDER} />}
            {(mode === SUMS || mode === TIMES) && (
              <div class="nested">
                <SumSettings
                  key={mode.label}
                  path={path}
                  name={mode === TIMES ? "times" : "sums"}
                />
              </div>
            )}
          </>
        )}
      </Field>
      {mode === WORDS && children}
    </>
  );
}
