/** Where a cryptogram's texts come from: the user's own, or ready-made facts and riddles. */

import type { JSX } from "preact";
import { useBook, useSetting } from "../book/context";
import { Field } from "../controls/Field";
import { type Mode, useMode } from "../controls/modes";
import { Options } from "../controls/Options";
import { ChoiceSetting, TextSetting } from "../controls/settings";
import { ListEditor } from "../lists/ListEditor";
import { baseLanguage, languageOf } from "../spec/languages";
import { asTable, type Path } from "../types";

export const TEXTS_PLACEHOLDER =
  "Type or paste one text on each line, with any author after a dash:\nA journey of a thousand miles begins with a single step. - Laozi";

const BUILT_IN: Mode = {
  label: "Ready-made facts and riddles",
  holds: (value) => "topic" in asTable(value),
};
const OWN: Mode = { label: "My own texts", holds: () => true };

const CODES = [
  { value: "letters", label: "Letters, to crack" },
  { value: "numbers", label: "Numbers, with a key" },
  { value: "pictures", label: "Pictures, for small children" },
];

/** The choice of a code on a sheet that has no age to choose it by. */
export function Code({ path }: { path: Path }): JSX.Element {
  const { choice, choose } = useSetting(path);
  return (
    <Field path={path} label="Secret code" hint="">
      {(aria) => (
        <Options {...{ aria }} options={CODES} chosen={[choice ?? "letters"]} onPick={choose} />
      )}
    </Field>
  );
}

export function Texts({ path }: { path: Path }): JSX.Element {
  const modes = baseLanguage(languageOf(useBook().project)) === "en" ? [BUILT_IN, OWN] : [OWN];
  const [mode, setMode] = useMode(path, modes);
  return (
    <>
      <Field path={path} isNested={mode === OWN}>
        {(aria) => (
          <>
            {modes.length > 1 && (
              <Options
                aria={{ "aria-label": "Where the texts come from" }}
                options={modes.map((value) => ({ value, label: value.label }))}
                chosen={[mode]}
                onPick={setMode}
              />
            )}
            {mode === OWN && <ListEditor {...{ path, aria }} placeholder={TEXTS_PLACEHOLDER} />}
            {mode === BUILT_IN && (
              <ChoiceSetting path={[...path, "topic"]} unset="Whatever suits the age" isNested />
            )}
          </>
        )}
      </Field>
      <TextSetting
        path={[...path.slice(0, -1), "age"]}
        label="Age of the solvers"
        placeholder="Adults"
        hint="Children up to 10 get a code of numbers or pictures, with its key."
      />
    </>
  );
}
