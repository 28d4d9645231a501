/** The plain controls: boxes to type in, lists to choose from, and tiles. */

import type { AriaAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { pictures } from "../engine/embedded";
import { asList, type Value } from "../types";
import { type Node, takesNumber } from "./schema";
import { nameOf, sampleOf } from "./wording";

/** More choices than this make a list, unless they have pictures. */
const MAX_CHIPS = 5;
const LONG_TEXT = 400;

export interface Control {
  /** The key's name, and its path through the schema. */
  name: string;
  trace: string;
  node: Node;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  /** The attributes that tie an input to its label and its messages. */
  aria: AriaAttributes & { id?: string };
}

export type FormControl = Control & { form: Node };

export function oneOrList(items: Value[]): Value | undefined {
  return items.length > 1 ? items : items[0];
}

function parsed(text: string, node: Node): Value | undefined {
  if (text.trim() === "") return undefined;
  return takesNumber(node) && /^-?\d{1,15}([.,]\d+)?$/.test(text.trim())
    ? Number(text.replace(",", "."))
    : text;
}

/** With `isList`, each line is an item. */
export function TextBox({
  node,
  form,
  value,
  onChange,
  aria,
  isList,
}: FormControl & { isList?: boolean }): JSX.Element {
  // What is being typed stands until the box is left, even if it reads as something shorter.
  const [typed, setTyped] = useState<{ text: string; meant: string } | null>(null);
  const shown = asList(value).join("\n");
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    const lines = isList ? currentTarget.value.split("\n") : [currentTarget.value];
    const items = lines.flatMap((line) => asList(parsed(line, node)));
    setTyped({ text: currentTarget.value, meant: items.join("\n") });
    onChange(oneOrList(items));
  };
  const text = typed?.meant === shown ? typed.text : shown;
  const usual = node["x-default"] ? "Automatic" : String(node.default ?? "");
  const placeholder = usual || (sampleOf(node) && `Such as ${sampleOf(node)}`);
  const common = { ...aria, value: text, placeholder, onInput, onBlur: () => setTyped(null) };
  if (isList || (form.maxLength ?? 0) > LONG_TEXT || shown.includes("\n")) {
    return <textarea {...common} rows={Math.min(8, text.split("\n").length + (isList ? 1 : 3))} />;
  }
  return (
    <input {...common} type="text" inputMode={form.type === "integer" ? "numeric" : undefined} />
  );
}

export function Slider({ value, onChange, aria }: FormControl): JSX.Element {
  return (
    <div class="row">
      <input
        {...aria}
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={Number(value ?? 0)}
        onInput={(event) => onChange(Number(event.currentTarget.value))}
      />
      {value !== undefined && (
        <button type="button" class="quiet" onClick={() => onChange(undefined)}>
          Reset
        </button>
      )}
    </div>
  );
}

export function Choice({
  name,
  node,
  form,
  value,
  onChange,
  aria,
  isList,
}: FormControl & { isList?: boolean }): JSX.Element {
  const choices: (string | number | boolean)[] = form.enum ?? [true, false];
  const label = (choice: Value): string => {
    if (typeof choice === "boolean") return choice ? "Yes" : "No";
    return name === "sums" && choice === "x" ? "×" : nameOf(choice as string);
  };
  const images = pictures.choices[name];
  const hasImages = choices.some((choice) => images?.[String(choice)]);
  const chosen = asList(value ?? node.default);

  if (!hasImages && !isList && choices.length > MAX_CHIPS) {
    return (
      <select
        {...aria}
        value={choices.indexOf(chosen[0] as string)}
        onChange={(event) => onChange(choices[Number(event.currentTarget.value)])}
      >
        {node.default === undefined && <option value={-1}>Automatic</option>}
        {choices.map((choice, at) => (
          <option key={choice} value={at}>
            {label(choice)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <Tiles
      {...{
        choices,
        chosen,
        label,
        images: hasImages ? images : undefined,
        isList,
        onChange,
        aria,
      }}
      mayBeEmpty={node.default === undefined}
    />
  );
}

interface TilesProps extends Pick<Control, "onChange" | "aria"> {
  choices: (string | number | boolean)[];
  chosen: Value[];
  label: (choice: Value) => string;
  images: Record<string, string> | undefined;
  isList: boolean | undefined;
  mayBeEmpty: boolean;
}

function Tiles({
  choices,
  chosen,
  label,
  images,
  isList,
  mayBeEmpty,
  onChange,
  aria,
}: TilesProps): JSX.Element {
  const [wantsSeveral, setWantsSeveral] = useState(false);
  const isSeveral = isList && (wantsSeveral || chosen.length > 1 || !images);
  const pick = (choice: Value): void => {
    if (!chosen.includes(choice)) onChange(isSeveral ? oneOrList([...chosen, choice]) : choice);
    else if (isSeveral || mayBeEmpty) onChange(oneOrList(chosen.filter((one) => one !== choice)));
  };
  const toggleSeveral = (): void => {
    setWantsSeveral(!isSeveral);
    if (isSeveral) onChange(chosen[0]);
  };
  return (
    <>
      <fieldset {...aria} class={images ? "tiles" : "chips"}>
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            aria-pressed={chosen.includes(choice)}
            onClick={() => pick(choice)}
          >
            {images &&
              (images[String(choice)] ? (
                <span class="shot">
                  <img src={images[String(choice)]} alt="" />
                </span>
              ) : (
                <span class="blank" />
              ))}
            {label(choice)}
          </button>
        ))}
      </fieldset>
      {isList && images && (
        <label class="check small">
          <input type="checkbox" checked={isSeveral} onChange={toggleSeveral} /> Use several in turn
        </label>
      )}
    </>
  );
}
