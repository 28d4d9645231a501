import { type JSX, render } from "preact";
import { followProject } from "./edition";
import { compiled } from "./engine/library";
import { notice, project, redo, restore, undo } from "./project";
import { Editor } from "./screens/Editor";
import { Gallery, isEditing, openFile } from "./screens/Gallery";

function App(): JSX.Element {
  return (
    <>
      {isEditing.value && project.value ? <Editor /> : <Gallery />}
      {notice.value && (
        <div class="notice row" role="alert">
          <span class="grow">{notice.value}</span>
          <button
            type="button"
            onClick={() => {
              notice.value = null;
            }}
          >
            OK
          </button>
        </div>
      )}
    </>
  );
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  // The spec's editor has already dealt with its own.
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.defaultPrevented)
    return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

async function start(): Promise<void> {
  followProject(await compiled);
  if (project.value) return;
  await restore();
  isEditing.value = project.value !== null;
}

addEventListener("keydown", onKey);
// Otherwise the browser would leave the page to show the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void openFile(event.dataTransfer.files[0]);
});
render(<App />, document.getElementById("app") ?? document.body);
start().catch((failure) => {
  notice.value = `This browser could not start puzzlebook (${failure}). Try a recent Firefox, Chrome, Edge or Safari.`;
});
