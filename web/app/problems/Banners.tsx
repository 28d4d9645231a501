/** What the user must see wherever they are in a book: an error, a long build, or which names it has. */

import type { JSX } from "preact";
import { useBook, useView } from "../book/context";
import { Meter } from "../controls/Meter";
import { parseSpec } from "../engine/library";
import { counted } from "../spec/labels";
import { classOf, hasClass } from "../spec/names";
import { valueAt, withValue } from "../spec/project";
import { asList } from "../types";
import { errorsInView, Problem } from "./Problem";

export function ErrorBanner(): JSX.Element | null {
  const book = useBook();
  const view = useView();
  const error = book.faults.value.find((fault) => fault.isError);
  const isInSpec = view?.showsSpec.value && parseSpec(book.project.spec) === null;
  return error && errorsInView.value === 0 && !isInSpec ? <Problem fault={error} /> : null;
}

export function BuildBanner(): JSX.Element | null {
  const book = useBook();
  const { maker } = book;
  const progress = maker.progress.value;
  if (maker.isStopped.value) {
    return (
      <div class="problem row">
        <span class="grow">Stopped. The pages do not show your last change.</span>
        {book.history.past.value.length > 0 && (
          <button type="button" onClick={() => book.undo()}>
            Undo it
          </button>
        )}
        <button type="button" onClick={() => maker.want(book.project)}>
          Carry on
        </button>
      </div>
    );
  }
  if (book.isSettled) return null;
  if (!maker.isBusy.value)
    return <Meter label="Checking that change" progress={null} cancel={() => book.undo()} isLate />;
  const isMaking = progress && progress.done < progress.total;
  const label = isMaking ? `Making ${counted(progress.total, "puzzle")}` : "Making your pages";
  return (
    <Meter
      label={label}
      progress={isMaking ? progress : null}
      cancel={() => maker.cancel()}
      isLate
    />
  );
}

export function NamesBanner(): JSX.Element | null {
  const book = useBook();
  const view = useView();
  const { lacksNames } = book.details.value;
  const isAtClass =
    view?.tab.value === "Class" &&
    (view.showsSettings.value || !matchMedia("(max-width: 720px)").matches);
  if (!hasClass(book.project) || classOf(book.project) || (isAtClass && !lacksNames)) return null;
  return (
    <div class="problem row">
      <span class="grow">
        {lacksNames && "Your students' names were not kept. "}These sheets show a sample class.
      </span>
      <button type="button" onClick={() => view?.reveal(book.project, ["worksheet", "roster"])}>
        Add your class
      </button>
    </div>
  );
}

/** Without this, a class that is added again would seem to get the sheets that it had before. */
export function LostChoicesBanner(): JSX.Element | null {
  const book = useBook();
  const { lostChoices } = book.details.value;
  if (!lostChoices || !classOf(book.project)) return null;
  return (
    <div class="problem row">
      <span class="grow">
        These choices were forgotten with the names: {lostChoices.join(", ")}. Make them again, or
        open a backup that has them. An earlier answer key fits only if you choose the very same
        students, so print a new key if you are unsure.
      </span>
      <button type="button" onClick={() => book.setDetails({ lostChoices: undefined })}>
        Hide this
      </button>
    </div>
  );
}

export function ReprintBanner(): JSX.Element | null {
  const book = useBook();
  const path = ["worksheet", "only"];
  const names = asList(valueAt(book.project, path));
  if (names.length === 0) return null;
  return (
    <div class="problem row">
      <span class="grow">Only the sheets of {names.join(", ")} are shown and printed.</span>
      <button type="button" onClick={() => book.choose(path, (now) => withValue(now, path))}>
        Show the whole class
      </button>
    </div>
  );
}
