/** A dialog for choosing among the built-in pictures, by set or by name. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { Options } from "../controls/Options";
import { counted } from "../spec/labels";
import { type Library, type LibraryPicture, search, thumbnail, type Use } from "./library";

/** A search shows at most this many, since each must be drawn. */
const MAX_FOUND = 120;
const FIRST_SET = "farm";

interface Props {
  library: Library;
  use?: Use;
  /** The ids of pictures and of sets. */
  chosen: string[];
  takesSets: boolean;
  onPick: (id: string) => void;
  onClose: () => void;
}

function labelOf(picture: LibraryPicture, shown: LibraryPicture[], use?: Use): string {
  const isShared = shown.some((other) => other !== picture && other.name === picture.name);
  const name = isShared ? picture.id.replaceAll("-", " ") : picture.name;
  return use === "dots" && picture.dots ? `${name}\n${picture.dots.join("–")} dots` : name;
}

export function PicturePicker({
  library,
  use,
  chosen,
  takesSets,
  onPick,
  onClose,
}: Props): JSX.Element {
  const suits = (picture: LibraryPicture): boolean => !use || picture.uses.includes(use);
  const membersOf = (set: string): LibraryPicture[] =>
    library.pictures.filter((picture) => suits(picture) && picture.sets.includes(set));
  const sets = library.sets.filter(({ id }) => membersOf(id).length > 0);
  const [typed, setTyped] = useState("");
  const [setId, setSetId] = useState(sets.find(({ id }) => chosen.includes(id))?.id ?? FIRST_SET);
  const isSearch = typed.trim() !== "";
  const found = isSearch ? search(library, typed) : membersOf(setId);
  const shown = found.filter(suits).slice(0, MAX_FOUND);
  const title = sets.find(({ id }) => id === setId)?.title;
  const showSet = (id: string): void => {
    setTyped("");
    setSetId(id);
  };
  return (
    <Dialog title="Choose pictures" isWide onClose={onClose}>
      <input
        type="text"
        class="finding"
        aria-label="Search the pictures"
        placeholder="Search, for example for cat or Christmas"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <div class="picture-picker">
        <Options
          aria={{ "aria-label": "Sets of pictures" }}
          options={sets.map(({ id, title }) => ({
            value: id,
            label: chosen.includes(id) ? `${title} ✓` : title,
          }))}
          chosen={isSearch ? [] : [setId]}
          onPick={showSet}
        />
        <div class="found">
          {takesSets && !isSearch && (
            <label class="check">
              <input
                type="checkbox"
                checked={chosen.includes(setId)}
                onChange={() => onPick(setId)}
              />
              Use the whole set “{title}”, with {counted(shown.length, "picture")}
            </label>
          )}
          <Options
            aria={{ "aria-label": "Pictures" }}
            options={shown.map((picture) => ({
              value: picture.id,
              label: labelOf(picture, shown, use),
              picture: thumbnail(picture.id),
            }))}
            chosen={chosen}
            onPick={onPick}
          />
          {shown.length === 0 && (
            <p class="hint">
              {found.length > 0
                ? "There is such a picture, but it does not suit this use. Try another word."
                : "No picture has this name. Try another word, or choose a set."}
            </p>
          )}
        </div>
      </div>
      <div class="row">
        <span class="hint grow" role="status">
          {chosen.length > 0
            ? `Chosen: ${chosen.join(", ").replaceAll("-", " ")}`
            : "Nothing is chosen yet."}
        </span>
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
