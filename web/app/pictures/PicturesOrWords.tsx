/** Lets a word puzzle be made from pictures, for children who cannot read yet. */

import type { ComponentChildren, JSX } from "preact";
import { useBook } from "../book/context";
import { type Mode, useMode } from "../controls/modes";
import { valueAt } from "../spec/project";
import { takesKey } from "../spec/schema";
import { denseGridOf } from "../spec/styles";
import { PicturesSetting } from "./Pictures";

const WORDS: Mode = { label: "Use words instead", holds: () => false };
const PICTURES: Mode = { label: "Use pictures instead", holds: () => true, usual: "farm" };

/** Its children are the controls for words, which are shown while no picture is chosen. */
export function PicturesOrWords({
  index,
  children,
}: {
  index: number;
  children: ComponentChildren;
}): JSX.Element {
  const section = valueAt(useBook().project, ["section", index]);
  const path = ["section", index, "picture"];
  const [mode, setMode] = useMode(path, [WORDS, PICTURES]);
  const other = mode === WORDS ? PICTURES : WORDS;
  return (
    <>
      {mode === WORDS ? children : <PicturesSetting path={path} label="Pictures" unset="" />}
      {takesKey(section, "picture") && !denseGridOf(section) && (
        <button type="button" class="link" onClick={() => setMode(other)}>
          {other.label}
        </button>
      )}
    </>
  );
}
