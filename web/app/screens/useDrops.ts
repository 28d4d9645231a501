import { useEffect } from "preact/hooks";
import { isProjectFile } from "../controls/files";

/** Takes the files that are dropped beside any box. A saved book is opened by the app itself. */
export function useDrops(take: (file: File) => unknown): void {
  useEffect(() => {
    const onDrop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (file && !isProjectFile(file)) take(file);
    };
    addEventListener("drop", onDrop);
    return () => removeEventListener("drop", onDrop);
  });
}
