/** A file of the project: chosen, dropped, or for a list pasted and corrected in place. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_BYTES, readProject, SPEC_NAME } from "../files";
import { project, setFiles } from "../project";
import type { FormControl } from "./inputs";

const MAX_EDITED_BYTES = 200_000;

/** `ending` is an extension with its dot, or a slash for a folder. */
export function freeName(stem: string, ending: string): string {
  const taken = [SPEC_NAME, ...Object.keys(project.value?.files ?? {})];
  const name = (count: number): string => `${stem}${count > 1 ? `-${count}` : ""}${ending}`;
  let count = 1;
  // Windows and macOS take names that differ only in case for one.
  while (taken.some((own) => own.toLowerCase().startsWith(name(count).toLowerCase()))) count++;
  return name(count);
}

/** Puts another book's saved project in a folder of this one. `then` gets its spec's name. */
async function addProject(file: File, stem: string, then: (spec: string) => void): Promise<void> {
  const { spec, files } = await readProject(file);
  const folder = freeName(stem, "/");
  const all = Object.entries({ ...files, [SPEC_NAME]: new TextEncoder().encode(spec) });
  const added = Object.fromEntries(all.map(([name, bytes]) => [folder + name, bytes]));
  setFiles(added, () => then(folder + SPEC_NAME));
}

/** Null if it is not text that a box could hold and give back unharmed. */
function editableText(name: string, bytes: Uint8Array | undefined): string | null {
  if (!bytes) return "";
  if (!/\.(csv|tsv|txt|md)$/i.test(name) || bytes.length > MAX_EDITED_BYTES) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export function FileBox({ trace, node, form, value, onChange, aria }: FormControl): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const takesProject = trace === "book.avoid";
  const kinds = [...(form["x-file"] ?? []), ...(takesProject ? ["zip"] : [])];
  const hint = takesProject ? "a saved project, or a spec" : "or drop one here";
  const name = typeof value === "string" ? value : "";
  const textKind = kinds.includes("csv") ? "txt" : kinds.find((kind) => kind === "md");
  const text = textKind ? editableText(name, project.value?.files[name]) : null;

  const take = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const [, stem = "", kind = ""] = /^(.*)\.(\w+)$/.exec(file.name) ?? [];
    if (!kinds.includes(kind.toLowerCase()))
      return setRefusal(
        `${file.name} cannot be used here. Choose a file of one of these kinds: ${kinds.join(", ")}.`,
      );
    if (file.size > MAX_BYTES) return setRefusal(`${file.name} is too large.`);
    const safeStem = stem.replace(/[^\p{L}\p{N} _-]/gu, "-");
    setRefusal("");
    if (kind.toLowerCase() === "zip") {
      return addProject(file, safeStem, onChange).catch((error: Error) =>
        setRefusal(`${file.name} cannot be opened: ${error.message}.`),
      );
    }
    const own = freeName(safeStem, `.${kind.toLowerCase()}`);
    setFiles({ [own]: new Uint8Array(await file.arrayBuffer()) }, () => onChange(own));
  };
  const type = (typed: string): void => {
    const stem = trace.split(".").findLast((step) => step !== "file") ?? "list";
    const own = name || freeName(stem, `.${textKind ?? "txt"}`);
    setFiles({ [own]: new TextEncoder().encode(typed) }, () => name || onChange(own));
  };
  const onDrop = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    void take(event.dataTransfer.files[0]);
  };

  return (
    <fieldset class="file" onDrop={onDrop} aria-label={node.title}>
      {text !== null && (
        <textarea
          {...aria}
          rows={6}
          wrap={textKind === "md" ? "soft" : "off"}
          value={text}
          placeholder="Type here, or paste from a spreadsheet"
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
      <div class="row">
        <label class="button">
          Choose a file
          <input
            type="file"
            class="unseen"
            accept={kinds.map((kind) => `.${kind}`).join()}
            onChange={({ currentTarget }) =>
              take(currentTarget.files?.[0]).then(() => {
                currentTarget.value = "";
              })
            }
          />
        </label>
        <span class="hint grow">{name || hint}</span>
        {name && (
          <button type="button" class="quiet" onClick={() => onChange(undefined)}>
            Remove
          </button>
        )}
      </div>
      {refusal && (
        <p class="fault error" role="alert">
          {refusal}
        </p>
      )}
    </fieldset>
  );
}
