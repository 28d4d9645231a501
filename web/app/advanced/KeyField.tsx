/** The control for any key, made from the forms that the schema allows it. */

import type { AriaAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { useSetting } from "../book/context";
import { Choice } from "../controls/Choice";
import { ColourBox } from "../controls/ColourBox";
import { Field } from "../controls/Field";
import { FileBox } from "../controls/FileBox";
import { useMode } from "../controls/modes";
import { Menu } from "../controls/Options";
import { PictureButton } from "../controls/PictureButton";
import { FlagSetting } from "../controls/settings";
import { TextBox } from "../controls/TextBox";
import { Pictures } from "../pictures/Pictures";
import { keysOf, type Node, takesList } from "../spec/schema";
import { Topics } from "../topics/Topics";
import { asList, isTable, type Path, type Value } from "../types";
import { waysFor } from "./ways";

const SHARE_STEP = 0.05;

interface Props {
  path: Path;
  aria: AriaAttributes;
}

function Slider({ path, aria }: Props): JSX.Element {
  const { value, choose } = useSetting(path);
  return (
    <div class="row">
      <input
        {...aria}
        type="range"
        min={0}
        max={1}
        step={SHARE_STEP}
        value={Number(value ?? 0)}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      />
      {value !== undefined && (
        <button type="button" class="quiet" onClick={() => choose(undefined)}>
          Reset
        </button>
      )}
    </div>
  );
}

function FormEditor({ form, ...props }: Props & { form: Node }): JSX.Element {
  const { path } = props;
  if (form.type === "object") {
    return (
      <div class="nested">
        {keysOf(form).map(([key]) => (
          <KeyField key={key} path={[...path, key]} isNested />
        ))}
      </div>
    );
  }
  if (form["x-file"]) return <FileBox {...props} />;
  if (form["x-picture"]) return <Pictures path={path} />;
  if (form.enum) return <Choice {...props} choices={form.enum} />;
  if (form.type === "boolean") return <Choice {...props} choices={[true, false]} isSingle />;
  if (form.type === "number") return <Slider {...props} />;
  if (path.at(-2) === "colours") return <ColourBox {...props} />;
  // An empty item would leave its list, and take its box with it. An empty size would mean Letter.
  return (
    <TextBox
      {...props}
      isRequired={typeof path.at(-1) === "number" || path.join() === "page,size"}
    />
  );
}

/** One item, or a list whose items all have one plain form. */
function ItemEditor(props: Props): JSX.Element {
  const { key, node } = useSetting(props.path);
  const ways = waysFor(key, node);
  const [way, setWay] = useMode(props.path, ways);
  return (
    <>
      {ways.length > 1 && (
        <div class="way">
          <Menu
            aria={{ "aria-label": `How to give “${node.title}”` }}
            options={ways.map((value) => ({ value, label: value.label }))}
            chosen={[way]}
            onPick={setWay}
          />
        </div>
      )}
      <FormEditor key={way.label} {...props} form={way.form} />
    </>
  );
}

function RemoveItem({ path }: { path: Path }): JSX.Element | null {
  const { value, choose } = useSetting(path);
  if (value === undefined) return null;
  return (
    <button type="button" class="quiet" onClick={() => choose(undefined)}>
      Remove this one
    </button>
  );
}

function ValueEditor({ path, aria }: Props): JSX.Element {
  const { key, node, value } = useSetting(path);
  const [blankAt, setBlankAt] = useState(-1);
  const items = asList(value);
  const isPlain = (item: Value): boolean =>
    !isTable(item) && !waysFor(key, node).find((way) => way.holds(item))?.form["x-file"];
  const hasBlank = blankAt === items.length;
  const isWhole = !hasBlank && (!Array.isArray(value) || items.every(isPlain));
  return (
    <>
      {isWhole ? (
        <ItemEditor {...{ path, aria }} />
      ) : (
        <ol class="items">
          {Array.from({ length: items.length + Number(hasBlank) }, (_, index) => (
            <li key={index}>
              <ItemEditor
                path={[...path, index]}
                aria={{ "aria-label": `${node.title} ${index + 1}` }}
              />
              <RemoveItem path={[...path, index]} />
            </li>
          ))}
        </ol>
      )}
      {takesList(node) && !hasBlank && !items.every(isPlain) && (
        <button type="button" class="quiet" onClick={() => setBlankAt(items.length)}>
          Add another
        </button>
      )}
    </>
  );
}

export function KeyField({ path, isNested }: { path: Path; isNested?: boolean }): JSX.Element {
  const { key, node, value } = useSetting(path);
  const usual = node["x-default"] && value === undefined ? ` Default: ${node["x-default"]}.` : "";
  const hint = (node.description ?? "") + usual;
  if (node.type === "boolean" && node.default !== undefined)
    return <FlagSetting {...{ path, hint, isNested }} />;
  return (
    <Field {...{ path, hint, isNested }}>
      {(aria) => (
        <>
          {key === "topic" ? <Topics path={path} /> : <ValueEditor {...{ path, aria }} />}
          {(key === "markdown" || key === "blurb") && <PictureButton path={path} />}
        </>
      )}
    </Field>
  );
}
