/** Each of these is one key of the spec, as a whole field. */

import type { JSX } from "preact";
import { useSetting } from "../book/context";
import { choicesOf } from "../spec/schema";
import { asList, isTable, type Value } from "../types";
import { Choice, type ChoiceOptions } from "./Choice";
import { Field, type FieldProps, SetInAdvanced } from "./Field";
import { FileBox } from "./FileBox";
import { TextBox, type TextOptions } from "./TextBox";

type Props = FieldProps & { isNested?: boolean };

export function TextSetting({
  placeholder,
  isRequired,
  ...field
}: Props & TextOptions): JSX.Element {
  const { path } = field;
  const hasTables = asList(useSetting(path).value).some(isTable);
  return (
    <Field {...field}>
      {(aria) =>
        hasTables ? (
          <SetInAdvanced path={path} />
        ) : (
          <TextBox {...{ path, aria, placeholder, isRequired }} />
        )
      }
    </Field>
  );
}

export function ChoiceSetting({
  choices,
  unset,
  labels,
  isSingle,
  ...field
}: Props & ChoiceOptions & { choices?: Value[] }): JSX.Element {
  const { path } = field;
  const { node } = useSetting(path);
  return (
    <Field {...field}>
      {(aria) => (
        <Choice {...{ path, aria, unset, labels, isSingle }} choices={choices ?? choicesOf(node)} />
      )}
    </Field>
  );
}

export function FileSetting(field: Props): JSX.Element {
  return <Field {...field}>{(aria) => <FileBox path={field.path} aria={aria} />}</Field>;
}

interface SwitchProps extends Props {
  isOn: boolean;
  onToggle: (isOn: boolean) => void;
}

export function Switch({ isOn, onToggle, ...field }: SwitchProps): JSX.Element {
  return (
    <Field {...field} isLabelled>
      {(aria, label) => (
        <label class="check">
          <input {...aria} type="checkbox" checked={isOn} onChange={() => onToggle(!isOn)} />
          {label}
        </label>
      )}
    </Field>
  );
}

/** `usual` is what holds without a value, for a key whose default depends on others. */
export function FlagSetting({ usual, ...field }: Props & { usual?: boolean }): JSX.Element {
  const { value, node, choose } = useSetting(field.path);
  return (
    <Switch
      {...field}
      isOn={(value ?? node.default ?? usual ?? false) !== false}
      onToggle={choose}
    />
  );
}
