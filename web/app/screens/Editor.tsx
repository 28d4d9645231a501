/** The second screen: the choices beside the pages. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { edition, faults, isBuilding } from "../edition";
import { download, fileStem, zipped } from "../files";
import { FaultText } from "../form/Faults";
import { Pages } from "../pages/Pages";
import { future, past, project, redo, undo } from "../project";
import { currentEdition, Finish } from "./Finish";
import { forgetAll, isEditing } from "./Gallery";
import { goTo, Panel, showsChoices } from "./Panel";

function status(): string {
  if (isBuilding.value) return "Making…";
  const outline = currentEdition()?.outline;
  const pages = outline?.files[0]?.sizes.length;
  return outline ? `${outline.tally} on ${pages} ${pages === 1 ? "page" : "pages"}` : "";
}

/** The first error, or else the first warning. */
function Banner(): JSX.Element {
  const fault = faults.value.find((one) => one.isError) ?? faults.value[0];
  const more = faults.value.length - 1;
  return (
    <div role="status" class="banner">
      {fault && (
        <div class={fault.isError ? "fault error row" : "fault row"}>
          <span class="grow">
            <FaultText fault={fault} /> {more > 0 && `(And ${more} more.)`}{" "}
            {fault.isError && edition.value && "These are your last good pages."}
          </span>
          <button type="button" onClick={() => goTo(fault)}>
            Show me
          </button>
        </div>
      )}
    </div>
  );
}

export function Editor(): JSX.Element {
  const [isFinishing, setFinishing] = useState(false);
  const save = (): void => {
    if (project.value) download(`${fileStem()}-project.zip`, zipped(project.value));
  };
  return (
    <div class={showsChoices.value ? "editor choosing" : "editor"}>
      <header class="bar">
        <h1>
          <button
            type="button"
            class="brand"
            aria-label="puzzlebook: back to the gallery"
            onClick={() => {
              isEditing.value = false;
            }}
          >
            ‹ puzzlebook
          </button>
        </h1>
        <span class="hint grow status" role="status">
          {status()}
        </span>
        <button
          type="button"
          class="icon"
          aria-label="Undo"
          title="Undo"
          disabled={past.value.length === 0}
          onClick={undo}
        >
          ↶
        </button>
        <button
          type="button"
          class="icon"
          aria-label="Redo"
          title="Redo"
          disabled={future.value.length === 0}
          onClick={redo}
        >
          ↷
        </button>
        <button type="button" class="quiet wide" onClick={forgetAll}>
          Forget everything
        </button>
        <button type="button" onClick={save}>
          Save<span class="wide"> project</span>
        </button>
        <button
          type="button"
          class="primary"
          disabled={!currentEdition()}
          onClick={() => setFinishing(true)}
        >
          Download<span class="wide"> or print</span>
        </button>
      </header>
      <Panel />
      <main>
        <Banner />
        <Pages />
      </main>
      <nav class="turns" aria-label="Show">
        {["Pages", "Choices"].map((name, at) => (
          <button
            key={name}
            type="button"
            aria-current={showsChoices.value === (at === 1)}
            onClick={() => {
              showsChoices.value = at === 1;
            }}
          >
            {name}
          </button>
        ))}
      </nav>
      {isFinishing && <Finish onClose={() => setFinishing(false)} />}
    </div>
  );
}
