/** Picks the control for a value from the forms that its key allows. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asList, isTable, type Table, type Value } from "../types";
import { Field } from "./Field";
import { FileBox } from "./FileBox";
import { Choice, type Control, type FormControl, oneOrList, Slider, TextBox } from "./inputs";
import { modesOf } from "./modes";
import { type Keys, keysOf, takesList } from "./schema";

function TableEditor({ form, trace, value, onChange }: FormControl): JSX.Element {
  const table: Table = isTable(value) ? value : {};
  const set = (name: string, own: Value | undefined): void => {
    const next = Object.entries({ ...table, [name]: own }).filter(([, one]) => one !== undefined);
    onChange(next.length > 0 ? Object.fromEntries(next) : undefined);
  };
  const field = ([name, node]: Keys[0]): JSX.Element => (
    <Field
      key={name}
      {...{ name, node }}
      trace={`${trace}.${name}`}
      value={table[name]}
      onChange={(own) => set(name, own)}
    />
  );
  const keys = keysOf(form);
  const isList = keys.some(([name]) => name === "separator");
  const rest = isList ? keys.filter(([name]) => name !== "file") : [];
  return (
    <div class="nested">
      {keys.filter((key) => !rest.includes(key)).map(field)}
      {isList && (
        <details class="more">
          <summary>How the list is read</summary>
          {rest.map(field)}
        </details>
      )}
    </div>
  );
}

function FormEditor(props: FormControl & { isList: boolean }): JSX.Element {
  const { form } = props;
  if (form.type === "object") return <TableEditor {...props} />;
  if (form["x-file"]) return <FileBox {...props} />;
  if (form.enum || form.type === "boolean")
    return <Choice {...props} isList={props.isList && !!form.enum} />;
  return form.type === "number" ? <Slider {...props} /> : <TextBox {...props} />;
}

/** One item, or a list whose items all have one plain form. */
function ItemEditor(props: Control & { isList: boolean; onMore?: () => void }): JSX.Element {
  const modes = modesOf(props.name, props.node);
  const [wanted, setWanted] = useState(0);
  const { value } = props;
  const fits = (at: number): boolean => value === undefined || !!modes[at]?.holds(value);
  const at = fits(wanted)
    ? wanted
    : Math.max(
        0,
        modes.findIndex((_, own) => fits(own)),
      );
  const mode = modes[at];
  const choose = (next: number): void => {
    setWanted(next);
    if (!fits(next)) props.onChange(undefined);
  };
  return (
    <>
      {modes.length > 1 && (
        <select
          class="mode"
          aria-label={`How to give “${props.node.title}”`}
          value={at}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {modes.map((one, own) => (
            <option key={one.label} value={own}>
              {one.label}
            </option>
          ))}
        </select>
      )}
      {mode && <FormEditor key={at} {...props} form={mode.form} />}
      {props.onMore && value !== undefined && (isTable(value) || mode?.form["x-file"]) && (
        <button type="button" class="quiet" onClick={props.onMore}>
          Add another
        </button>
      )}
    </>
  );
}

export function ValueEditor(props: Control): JSX.Element {
  const [hasBlank, setHasBlank] = useState(false);
  const isList = takesList(props.node);
  const items = asList(props.value);
  const modes = modesOf(props.name, props.node);
  const isPlain = (item: Value): boolean => {
    const form = modes.find((mode) => mode.holds(item))?.form;
    return !isTable(item) && !form?.["x-file"];
  };
  const onMore = isList ? (): void => setHasBlank(true) : undefined;
  if (!hasBlank && (items.length <= 1 || items.every(isPlain))) {
    return <ItemEditor {...props} value={oneOrList(items)} {...{ isList, onMore }} />;
  }

  const set = (at: number, item: Value | undefined): void => {
    setHasBlank(false);
    props.onChange(oneOrList(items.toSpliced(at, 1, ...asList(item))));
  };
  const rows = hasBlank ? [...items, undefined] : items;
  return (
    <ol class="items">
      {rows.map((item, at) => (
        <li key={at}>
          <ItemEditor
            {...props}
            aria={{ "aria-label": `${props.node.title} ${at + 1}` }}
            value={item}
            isList={false}
            onChange={(own) => set(at, own)}
            onMore={at + 1 === rows.length ? onMore : undefined}
          />
          <button type="button" class="quiet" onClick={() => set(at, undefined)}>
            Remove this one
          </button>
        </li>
      ))}
    </ol>
  );
}
