/** A box to type in. What is typed stays in it as it is, even if it reads as something shorter. */

import type { AriaAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook, useSetting } from "../book/context";
import { isSample } from "../spec/samples";
import { exampleOf, formsOf, type Node, takesList } from "../spec/schema";
import { isCommaList, typedValue } from "../spec/typed";
import { asList, isSame, isTable, type Path, type Value } from "../types";

const LONG_TEXT = 400;
const MAX_ROWS = 8;

export interface TextOptions {
  placeholder?: string;
  /** While the box is empty, the key keeps its value. */
  isRequired?: boolean;
  parse?: (text: string) => Value | undefined;
}

interface Props extends TextOptions {
  path: Path;
  aria: AriaAttributes;
}

function placeholderOf(node: Node): string {
  if (node["x-default"] !== undefined) return "Automatic";
  const example = asList(node.default ?? exampleOf(node));
  if (example.length === 0 || example.some(isTable)) return "";
  return `${node.default === undefined ? "For example: " : ""}${example.join(", ")}`;
}

export function TextBox({ path, aria, placeholder, isRequired, parse }: Props): JSX.Element {
  const book = useBook();
  const { key, node: whole, value, type } = useSetting(path);
  const node = typeof path.at(-1) === "number" ? { ...whole, anyOf: formsOf(whole) } : whole;
  const [draft, setDraft] = useState<{ text: string; meant: Value | undefined } | null>(null);
  const hasCommas = isCommaList(key, node);
  const text =
    draft && isSame(draft.meant, value) ? draft.text : asList(value).join(hasCommas ? ", " : "\n");

  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    const typed = parse ? parse(currentTarget.value) : typedValue(currentTarget.value, key, node);
    const keepsValue = typed === undefined && isRequired;
    setDraft({ text: currentTarget.value, meant: keepsValue ? value : typed });
    if (!keepsValue) type(typed);
  };
  const common = {
    ...aria,
    value: text,
    placeholder: placeholder ?? placeholderOf(node),
    onInput,
    // Typing takes the place of a sample, and does not add to it.
    onFocus: ({ currentTarget }: { currentTarget: { select: () => void } }) =>
      isSample(book.project, path) && currentTarget.select(),
    onBlur: () => setDraft(null),
  };
  const forms = formsOf(node);
  const isLong = forms.some((form) => (form.maxLength ?? 0) > LONG_TEXT);
  const [isTall] = useState(isLong || (takesList(node) && !hasCommas) || text.includes("\n"));
  if (isTall)
    return (
      <textarea {...common} rows={Math.min(MAX_ROWS, text.split("\n").length + (isLong ? 2 : 1))} />
    );
  const isCount =
    !hasCommas && forms.every((form) => form.type === "integer" && Number(form.minimum) >= 0);
  return (
    <input {...common} type="text" autocomplete="off" inputMode={isCount ? "numeric" : undefined} />
  );
}
