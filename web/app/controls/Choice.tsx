/** The control for a key that takes one of a few choices, or several of them. */

import type { AriaAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetting } from "../book/context";
import { pictures } from "../engine/embedded";
import { choiceLabel } from "../spec/labels";
import { choiceNamed, takesList } from "../spec/schema";
import { asList, oneOrList, type Path, type Value } from "../types";
import { Menu, type Option, Options, toggled } from "./Options";

/** More choices than this make a menu, unless they have pictures. */
const MAX_CHIPS = 6;

export interface ChoiceOptions {
  /** What to call having made no choice, for a key without a default. */
  unset?: string;
  labels?: Record<string, string>;
  /** Offers only one choice at a time, although the key takes a list. */
  isSingle?: boolean;
}

interface Props extends ChoiceOptions {
  path: Path;
  choices: Value[];
  aria: AriaAttributes;
}

export function Choice({ path, choices, aria, unset, labels, isSingle }: Props): JSX.Element {
  const { key, node, value, choose } = useSetting(path);
  const [wantsSeveral, setWantsSeveral] = useState(false);
  const images = pictures.choices[key === "reveal" ? "shape" : key];
  const options: Option<Value | undefined>[] = choices.map((choice) => ({
    value: choice,
    label: labels?.[String(choice)] ?? choiceLabel(key, choice),
    picture: images?.[String(choice)],
  }));
  const hasPictures = options.some((option) => option.picture);
  const chosen = asList(value ?? node.default).map((one) => choiceNamed(one, choices) ?? one);
  const mayBeSeveral = !isSingle && takesList(node) && typeof path.at(-1) === "string";
  const isSeveral = mayBeSeveral && (wantsSeveral || chosen.length > 1 || !hasPictures);
  if (node.default === undefined && (!isSeveral || hasPictures || unset)) {
    options.unshift({
      value: undefined,
      label: unset ?? (node["x-default"] ? "Automatic" : "None"),
    });
  }

  const onPick = (choice: Value | undefined): void =>
    choose(isSeveral && choice !== undefined ? oneOrList(toggled(chosen, choice)) : choice);
  const toggleSeveral = (): void => {
    setWantsSeveral(!isSeveral);
    if (isSeveral) choose(chosen[0]);
  };
  const Control = hasPictures || isSeveral || options.length <= MAX_CHIPS ? Options : Menu;
  return (
    <>
      <Control {...{ options, onPick, aria }} chosen={chosen.length > 0 ? chosen : [undefined]} />
      {mayBeSeveral && hasPictures && (
        <label class="check small">
          <input type="checkbox" checked={isSeveral} onChange={toggleSeveral} /> Alternate several
        </label>
      )}
    </>
  );
}
