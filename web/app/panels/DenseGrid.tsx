/** The controls of British and American crosswords, and of codewords. */

import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Field } from "../controls/Field";
import { type Mode, useMode } from "../controls/modes";
import { Options } from "../controls/Options";
import { ChoiceSetting } from "../controls/settings";
import { ListEditor } from "../lists/ListEditor";
import { baseLanguage, languageOf } from "../spec/languages";
import { valueAt } from "../spec/project";
import { denseGridOf, denseSizes } from "../spec/styles";
import type { Path } from "../types";

const BUILT_IN: Mode = { label: "Built in", holds: () => false };
const OWN: Mode = { label: "My own bank", holds: () => true };

function useDenseGrid(path: Path): string | undefined {
  return denseGridOf(valueAt(useBook().project, path.slice(0, 2)));
}

export function DenseSize({ path }: { path: Path }): JSX.Element | null {
  const grid = useDenseGrid(path);
  if (!grid) return null;
  const sizes = denseSizes(grid);
  const labels = Object.fromEntries(sizes.map((size) => [size, `${size}×${size}`]));
  return <ChoiceSetting path={path} choices={sizes} labels={labels} />;
}

export function Bank({ path }: { path: Path }): JSX.Element | null {
  const { project } = useBook();
  const grid = useDenseGrid(path);
  const modes = baseLanguage(languageOf(project)) === "en" ? [BUILT_IN, OWN] : [OWN];
  const [mode, setMode] = useMode(path, modes);
  if (!grid) return null;
  const each = grid === "codeword" ? "" : ", each with its clue";
  return (
    <Field path={path} isNested={mode === OWN} label="What fills the grids">
      {(aria) => (
        <>
          {modes.length > 1 && (
            <Options
              aria={{ "aria-label": "What fills the grids" }}
              options={modes.map((value) => ({ value, label: value.label }))}
              chosen={[mode]}
              onPick={setMode}
            />
          )}
          {mode === OWN && (
            <ListEditor
              {...{ path, aria }}
              placeholder={`Paste some thousands of words${each}, or choose a file.`}
            />
          )}
        </>
      )}
    </Field>
  );
}
