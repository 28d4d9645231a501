/** Asks the library how a list is read, again whenever the list or its keys change. */

import { useEffect, useState } from "preact/hooks";
import { reader } from "../book/reader";
import { valueAt } from "../spec/project";
import type { ListFile, Path, Project } from "../types";
import { fileAt, probeFor } from "./places";

export function useList(project: Project, path: Path): ListFile | undefined {
  const [list, setList] = useState<ListFile>();
  const file = fileAt(project, path);
  const bytes = project.files[String(file)];
  const keys = JSON.stringify([
    path,
    valueAt(project, path),
    valueAt(project, [...path.slice(0, 2), "kind"]),
    valueAt(project, ["worksheet", "groups"]),
  ]);
  useEffect(() => {
    let isWanted = bytes !== undefined;
    const show = (lists: ListFile[]): unknown =>
      isWanted && setList(lists.find(({ name }) => name === file));
    if (isWanted)
      reader
        .get()
        .lists(probeFor(project, path))
        .then(show, () => show([]));
    return () => {
      isWanted = false;
    };
  }, [bytes, keys]);
  return bytes && list;
}
