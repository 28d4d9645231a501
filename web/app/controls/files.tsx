/** Taking files from the user: by a button, or by a drop. */

import type { ComponentChildren, JSX } from "preact";
import { warn } from "../notices";
import { asReadable, CONVERTED_KINDS } from "../spec/art";
import { extensionOf, MAX_BYTES, MEGABYTE } from "../spec/files";

/** Returns a file's bytes, or says why it cannot be used. */
export async function bytesOf(file: File, kinds: string[]): Promise<Uint8Array | null> {
  if (!kinds.includes(extensionOf(file.name))) {
    const isList = kinds.includes("csv");
    const endings = kinds.map((kind) => `.${kind}`).join(", ");
    warn(
      `${file.name} cannot be used here. Choose a file that ends in ${endings}${isList ? ", or copy its text and paste it" : ""}.`,
    );
    return null;
  }
  if (file.size > MAX_BYTES) {
    warn(`${file.name} is larger than ${MAX_BYTES / MEGABYTE} MB. Choose a smaller file.`);
    return null;
  }
  return new Uint8Array(await file.arrayBuffer());
}

export function isProjectFile(file: File): boolean {
  return ["zip", "toml"].includes(extensionOf(file.name));
}

/** Returns a handler for drops. A saved book is left for the window, which opens it, unless it is wanted here. */
export function onFileDrop(
  take: (file: File) => unknown,
  takesProjects = false,
): (event: DragEvent) => void {
  return (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || (isProjectFile(file) && !takesProjects)) return;
    event.preventDefault();
    event.stopPropagation();
    void asReadable(file).then(take);
  };
}

interface Props {
  kinds: string[];
  onFiles: (files: File[]) => unknown;
  isSeveral?: boolean;
  children: ComponentChildren;
}

export function FileButton({ kinds, onFiles, isSeveral, children }: Props): JSX.Element {
  const accepted = kinds.includes("png") ? [...kinds, ...CONVERTED_KINDS] : kinds;
  const onChange = async ({
    currentTarget,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> => {
    const files = [...(currentTarget.files ?? [])];
    if (files.length > 0) await onFiles(await Promise.all(files.map(asReadable)));
    // Otherwise choosing the same file again would do nothing.
    currentTarget.value = "";
  };
  return (
    <label class="button">
      {children}
      <input
        type="file"
        class="unseen"
        multiple={isSeveral}
        accept={accepted.map((kind) => `.${kind}`).join()}
        onChange={onChange}
      />
    </label>
  );
}
