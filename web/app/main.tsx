import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isProjectFile } from "./controls/files";
import { compiled } from "./engine/module";
import { causeOf } from "./notices";
import { route } from "./routes";
import { openSaved } from "./screens/books";
import { Editor } from "./screens/Editor";
import { Home } from "./screens/Home";
import { Notices, StorageBanner } from "./screens/Notices";
import { Questions } from "./screens/Questions";
import { forgetCount, startStorage } from "./storage/keeping";

function Screen(): JSX.Element {
  const now = route.value;
  useLayoutEffect(() => scrollTo(0, 0), [now.screen]);
  if (now.screen === "book") return <Editor key={now.id} id={now.id} />;
  return now.screen === "questions" ? <Questions /> : <Home />;
}

function App(): JSX.Element {
  // A dialog lies over everything, so the one for printing shows the notices itself.
  const isFinishing = route.value.screen === "book" && route.value.isFinishing;
  return (
    <>
      <StorageBanner />
      <Screen key={forgetCount.value} />
      {!isFinishing && <Notices />}
    </>
  );
}

/** The second click of a double click would act again, often on whatever has moved under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopPropagation();
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  // Otherwise the browser would leave the app to show the file.
  event.preventDefault();
  if (isProjectFile(file)) void openSaved(file);
}

/** Only the copy for a static host has a manifest. The single file makes no request at all. */
function installOffline(): void {
  if (!document.querySelector("link[rel=manifest]")) return;
  void navigator.serviceWorker?.register("offline.js").catch(() => {});
  // Safari may otherwise clear the storage of a site that is not visited for a week.
  addEventListener("click", () => void navigator.storage?.persist?.(), { once: true });
}

async function start(root: HTMLElement): Promise<void> {
  await compiled;
  await startStorage();
  root.replaceChildren();
  render(<App />, root);
  installOffline();
}

addEventListener("click", ignoreSecondClick, true);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", onDrop);
const root = document.getElementById("app") ?? document.body;
start(root).catch((failure) => {
  root.textContent = `This browser could not start puzzlebook (${causeOf(failure)}). Try a recent Firefox, Chrome, Edge or Safari.`;
});
