/** One puzzle, from a title and some words to the printer. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BookContext, useBook } from "../book/context";
import { downloadPdf, print } from "../book/deliveries";
import { OpenBook } from "../book/openBook";
import { Field } from "../controls/Field";
import { Menu } from "../controls/Options";
import { TextSetting } from "../controls/settings";
import { chooseList, ListEditor } from "../lists/ListEditor";
import { usePicture } from "../pages/usePicture";
import { Kind } from "../panels/Kind";
import { wordsPlaceholder } from "../panels/Words";
import { BuildBanner, ErrorBanner } from "../problems/Banners";
import { Consent } from "../problems/Consent";
import { go } from "../routes";
import { choiceLabel, kindName } from "../spec/labels";
import { type Change, choiceAt, sectionsOf, valueAt, valuesOf, withValue } from "../spec/project";
import { choicesOf, keysOfKind, kindOf, nodeAt } from "../spec/schema";
import { quickProject } from "../spec/starts";
import { asBook, withAudience, withKind, withNewSeed } from "../spec/switches";
import { load } from "../storage/shelf";
import { newId } from "../storage/stored";
import { noteForTab, noteOfTab } from "../storage/visit";
import type { Path, Project, Value } from "../types";
import { emptyQuickForm, QUICK_NOTE } from "./books";
import { browserLocale } from "./locale";
import { useDrops } from "./useDrops";
import { useOpenBook } from "./useOpenBook";

const TITLE = ["worksheet", "heading"];
const WORDS = ["section", 0, "words"];
const FILE = { role: "book", name: "book.pdf" } as const;

async function openDraft(): Promise<OpenBook> {
  const [id, state] = noteOfTab(QUICK_NOTE)?.split(" ") ?? [];
  const stored = id ? await load(id) : undefined;
  if (!stored || stored.deleted)
    return new OpenBook(
      { id: newId(), changed: Date.now(), project: quickProject(browserLocale()) },
      true,
    );
  const book = new OpenBook(stored);
  book.forksOnChange = state === "printed";
  return book;
}

function keep(book: OpenBook): void {
  if (book.isScratch) {
    book.isScratch = false;
    book.setDetails({});
  }
  noteForTab(QUICK_NOTE, `${book.details.value.id} ${book.forksOnChange ? "printed" : "draft"}`);
}

function takesWords(project: Project): boolean {
  return keysOfKind(kindOf(sectionsOf(project)[0])).some(([key]) => key === "words");
}

function SmallMenu({
  path,
  label,
  choices,
  unset,
}: {
  path: Path;
  label: string;
  choices?: Value[];
  unset?: string;
}): JSX.Element {
  const book = useBook();
  const all = choices ?? choicesOf(nodeAt(valuesOf(book.project), path) ?? {});
  const options = all.map((value): { value: Value | undefined; label: string } => ({
    value,
    label: choiceLabel(path.at(-1), value),
  }));
  const onPick = (value: Value | undefined): void =>
    book.choose(path, (project) => withValue(project, path, value));
  return (
    <Menu
      aria={{ "aria-label": label }}
      options={unset ? [{ value: undefined, label: unset }, ...options] : options}
      chosen={[choiceAt(book.project, path)]}
      onPick={onPick}
    />
  );
}

function Preview(): JSX.Element {
  const book = useBook();
  const shown = book.maker.edition.value;
  const picture = usePicture(shown, "book", 1);
  return (
    <div
      class={book.faults.value.some((fault) => fault.isError) ? "preview stale" : "preview"}
      aria-busy={!book.isSettled || picture?.of !== shown}
    >
      {picture ? <img src={picture.url} alt="Your puzzle" /> : <div class="sheet" />}
      <button type="button" class="link" onClick={() => book.choose([], withNewSeed)}>
        Shuffle
      </button>
    </div>
  );
}

function Actions(): JSX.Element {
  const book = useBook();
  const isFaulty = book.faults.value.some((fault) => fault.isError);
  // What was printed stays among the user's books, and further changes make another.
  const deliver = (send: typeof downloadPdf): void => {
    book.forksOnChange = true;
    keep(book);
    void send(book, FILE);
  };
  const grow = (change: Change, tab: string): void => {
    book.choose([], change);
    keep(book);
    noteForTab("panel", `${book.details.value.id} ${tab} false`);
    go({ screen: "book", id: book.details.value.id });
  };
  return (
    <div class="actions">
      <div class="buttons">
        <button
          type="button"
          class="primary large"
          disabled={isFaulty}
          onClick={() => deliver(print)}
        >
          Print with answer key
        </button>
        <button
          type="button"
          class="large"
          disabled={isFaulty}
          onClick={() => deliver(downloadPdf)}
        >
          Download PDF
        </button>
      </div>
      <div class="buttons">
        <button type="button" class="link" onClick={() => grow((project) => project, "Puzzles")}>
          More choices
        </button>
        <button
          type="button"
          class="link"
          onClick={() => grow((project) => withAudience(project, "class"), "Class")}
        >
          Make one for each student
        </button>
        <button type="button" class="link" onClick={() => grow(asBook, "Puzzles")}>
          Make it a book
        </button>
        {!book.isScratch && (
          <button type="button" class="link" onClick={emptyQuickForm}>
            Start another
          </button>
        )}
      </div>
    </div>
  );
}

function Form(): JSX.Element {
  const book = useBook();
  const { project } = book;
  const form = useRef<HTMLDivElement>(null);
  const hasText = valueAt(project, TITLE) !== undefined || valueAt(project, WORDS) !== undefined;
  useLayoutEffect(() => {
    if (hasText || !book.isScratch) keep(book);
  }, [project]);
  useDrops((file) => {
    if (!takesWords(project)) book.choose([], (now) => withKind(now, 0, "wordsearch"));
    return chooseList(book, WORDS, file);
  });
  // On a phone this would raise the keyboard over the kinds.
  const focusTitle = (): unknown =>
    matchMedia("(hover: hover)").matches && form.current?.querySelector("input")?.focus();
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.target !== form.current?.querySelector("input")) return;
    event.preventDefault();
    form.current?.querySelector("textarea")?.focus();
  };
  const section = sectionsOf(project)[0];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its own boxes send
    <div class="quick" ref={form} onKeyDown={onKeyDown} onFocusOut={() => book.endTyping()}>
      <div class="form">
        <Kind index={0} onChosen={focusTitle} />
        <TextSetting path={TITLE} label="Title" placeholder={kindName(kindOf(section))} />
        {takesWords(project) && (
          <Field path={WORDS} isNested>
            {(aria) => (
              <ListEditor
                path={WORDS}
                aria={aria}
                placeholder={`${wordsPlaceholder(section)}\n\nOr leave this empty for ready-made words.`}
              />
            )}
          </Field>
        )}
        <div class="row menus">
          <SmallMenu path={["section", 0, "level"]} label="Level" unset="Usual level" />
          <SmallMenu path={["page", "size"]} label="Paper" choices={["letter", "a4"]} />
          <SmallMenu path={["book", "language"]} label="Language" />
        </div>
        <ErrorBanner />
        <BuildBanner />
        <Actions />
      </div>
      <Preview />
      <Consent />
    </div>
  );
}

export function Quick(): JSX.Element {
  const book = useOpenBook(openDraft);
  if (!book) return <div class="quick" aria-busy="true" />;
  return (
    <BookContext.Provider value={book}>
      <Form />
    </BookContext.Provider>
  );
}
