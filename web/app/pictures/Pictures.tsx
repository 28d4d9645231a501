/** The control for a key that takes built-in pictures, sets of them, or the user's own. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook, useSetting } from "../book/context";
import type { OpenBook } from "../book/openBook";
import { Field, type FieldProps } from "../controls/Field";
import { bytesOf, FileButton, onFileDrop } from "../controls/files";
import { TextBox } from "../controls/TextBox";
import { nameFor, PICTURE_KINDS } from "../spec/files";
import { shownValue } from "../spec/labels";
import { languageOf } from "../spec/languages";
import { valueAt, withFiles, withValue } from "../spec/project";
import { choiceNamed, choicesOf, formsOf, kindOf, pictureKeyOf, takesList } from "../spec/schema";
import { asList, isTable, oneOrList, type Path, type Project, type Value } from "../types";
import { fileOf, idOf, type Library, libraryIn, thumbnail, type Use } from "./library";
import { PicturePicker } from "./PicturePicker";

const USES: Record<string, Use> = {
  "dot-to-dot": "dots",
  "look-and-find": "counting",
  colouring: "colouring",
  nonogram: "nonogram",
};

interface Props {
  path: Path;
  /** What happens if nothing is chosen. */
  unset?: string;
  /** Another control beside it shows the key's own choices, so they are left out here. */
  isExtra?: boolean;
}

function usageOf(project: Project, path: Path): Use | undefined {
  if (path.includes("shape") || path.includes("reveal")) return "shape";
  const kind = path[0] === "section" ? kindOf(valueAt(project, path.slice(0, 2))) : "";
  return USES[kind] ?? (path.at(-1) === "picture" ? "word" : undefined);
}

/** Returns the key that holds a section's pictures, if its puzzles are made of them. */
export function picturesKeyOf(section: Value | undefined): string | undefined {
  return kindOf(section) in USES ? pictureKeyOf(kindOf(section)) : undefined;
}

export async function addOwnPictures(book: OpenBook, path: Path, files: File[]): Promise<void> {
  for (const file of files) {
    const bytes = await bytesOf(file, PICTURE_KINDS);
    if (!bytes) continue;
    const name = nameFor(book.project, file.name);
    book.choose(path, (project) =>
      withValue(withFiles(project, { [name]: bytes }), path, [
        ...asList(valueAt(project, path)),
        { file: name },
      ]),
    );
  }
}

function Chip({
  id,
  label,
  library,
  onRemove,
}: {
  id?: string;
  label: string;
  library: Library;
  onRemove: () => void;
}): JSX.Element {
  const set = library.sets.find((one) => one.id === id);
  const picture = library.pictures.find((one) => one.id === id || one.sets.includes(id ?? ""));
  const name = set ? `${set.title} (set)` : (picture?.name ?? label);
  return (
    <button type="button" aria-label={`Remove ${name}`} title="Remove" onClick={onRemove}>
      {picture && <img src={thumbnail(picture.id)} alt="" />} {name} ✕
    </button>
  );
}

export function Pictures({ path, unset, isExtra }: Props): JSX.Element {
  const book = useBook();
  const { key, node, value, choose } = useSetting(path);
  const [isPicking, setPicking] = useState(false);
  const language = languageOf(book.project);
  const library = libraryIn(language);
  const isSeveral = takesList(node) && typeof path.at(-1) === "string";
  const takesFiles = formsOf(node).some((form) => form.properties?.name);
  const isOwnChoice = (item: Value): boolean => choiceNamed(item, choicesOf(node)) !== undefined;
  const items = asList(value).filter(
    (item) => typeof item !== "boolean" && !(isExtra && !isSeveral && isOwnChoice(item)),
  );
  const without = (index: number): void =>
    choose(oneOrList(items.filter((_, other) => other !== index)));
  const ids = items.map((item) => idOf(item, language));
  const onPick = (id: string): void => {
    if (ids.includes(id)) without(ids.indexOf(id));
    else choose(isSeveral ? oneOrList([...items, id]) : id);
    if (!isSeveral) setPicking(false);
  };
  const add = (files: File[]): Promise<void> => addOwnPictures(book, path, files);
  return (
    <fieldset
      class="topics pictures"
      onDrop={takesFiles ? onFileDrop((file) => add([file])) : undefined}
    >
      <div class="chips">
        {items.map((item, index) => (
          <Chip
            key={index}
            id={ids[index]}
            label={fileOf(item) ?? shownValue(item)}
            library={library}
            onRemove={() => without(index)}
          />
        ))}
      </div>
      {items.map(
        (item, index) =>
          takesFiles &&
          isTable(item) && (
            <TextBox
              key={fileOf(item)}
              path={Array.isArray(value) ? [...path, index, "name"] : [...path, "name"]}
              aria={{ "aria-label": `Name of ${fileOf(item)}` }}
              placeholder={`What ${fileOf(item)} shows, such as Rex`}
            />
          ),
      )}
      {items.length === 0 && unset && <p class="hint">{unset}</p>}
      <div class="buttons">
        <button type="button" onClick={() => setPicking(true)}>
          {isExtra ? "More pictures…" : "Choose pictures…"}
        </button>
        {takesFiles && (
          <FileButton kinds={PICTURE_KINDS} onFiles={add} isSeveral>
            Add my own
          </FileButton>
        )}
      </div>
      {isPicking && (
        <PicturePicker
          {...{ library, onPick }}
          use={usageOf(book.project, path)}
          chosen={ids.filter((id) => id !== undefined)}
          takesSets={key !== "start" && key !== "finish"}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}

export function PicturesSetting({ unset, ...field }: FieldProps & { unset: string }): JSX.Element {
  return <Field {...field}>{() => <Pictures path={field.path} unset={unset} />}</Field>;
}
