/** What stands beside some boxes: a colour picker, or a way to put pictures into Markdown. */

import type { JSX } from "preact";
import { MAX_BYTES } from "../files";
import { notice, project, setFiles } from "../project";
import { isTable } from "../types";
import { freeName } from "./FileBox";
import type { Control } from "./inputs";

type Aided = Omit<Control, "aria">;

const PICTURE = /^(.*)\.(png|jpe?g|svg)$/i;

function ColourPicker({ node, value, onChange }: Aided): JSX.Element {
  return (
    <input
      type="color"
      aria-label={`Pick the colour: ${node.title}`}
      value={typeof value === "string" && /^#[\da-f]{6}$/i.test(value) ? value : "#808080"}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** Pictures that are chosen together share a row. */
async function addPictures(files: File[], { value, onChange }: Aided): Promise<void> {
  const marks: string[] = [];
  for (const file of files) {
    const [, stem, kind] = PICTURE.exec(file.name) ?? [];
    if (!stem || !kind || file.size > MAX_BYTES) {
      notice.value = `${file.name} cannot be used here. Choose a PNG, JPEG or SVG picture.`;
      continue;
    }
    const name = freeName(stem.replace(/[^\p{L}\p{N}_-]/gu, "-"), `.${kind.toLowerCase()}`);
    setFiles({ [name]: new Uint8Array(await file.arrayBuffer()) });
    marks.push(`![](${name})`);
  }
  if (marks.length === 0) return;
  const row = marks.join(" ");
  if (isTable(value) && typeof value.file === "string") {
    const before = project.value?.files[value.file] ?? [];
    const added = new TextEncoder().encode(`\n\n${row}\n`);
    setFiles({ [value.file]: new Uint8Array([...before, ...added]) });
  } else {
    onChange(typeof value === "string" ? `${value}\n\n${row}` : row);
  }
}

function PictureButton(control: Aided): JSX.Element {
  return (
    <div class="row">
      <label class="button">
        Add pictures
        <input
          type="file"
          class="unseen"
          multiple
          accept=".png,.jpg,.jpeg,.svg"
          onChange={({ currentTarget }) =>
            addPictures([...(currentTarget.files ?? [])], control).then(() => {
              currentTarget.value = "";
            })
          }
        />
      </label>
    </div>
  );
}

export function Aids(control: Aided): JSX.Element | null {
  if (/\.colours\.\w+$/.test(control.trace)) return <ColourPicker {...control} />;
  return ["markdown", "blurb"].includes(control.name) ? <PictureButton {...control} /> : null;
}
