/** One puzzle, from a title and some words to the printer. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BookContext, useBook, useSetting } from "../book/context";
import { downloadPdf, print } from "../book/deliveries";
import { OpenBook } from "../book/openBook";
import { type Tab, View } from "../book/view";
import { Field } from "../controls/Field";
import { Menu } from "../controls/Options";
import { TextSetting } from "../controls/settings";
import { catalogue } from "../engine/library";
import { chooseList, ListEditor } from "../lists/ListEditor";
import { tell } from "../notices";
import { usePicture } from "../pages/usePicture";
import { Kind } from "../panels/Kind";
import { Operations } from "../panels/Operations";
import { WordsOrQuestions } from "../panels/Questions";
import { Code, TEXTS_PLACEHOLDER } from "../panels/Texts";
import { wordsPlaceholder } from "../panels/Words";
import { addOwnPictures, PicturesSetting, picturesKeyOf } from "../pictures/Pictures";
import { PicturesOrWords } from "../pictures/PicturesOrWords";
import { BuildBanner, ErrorBanner } from "../problems/Banners";
import { Consent } from "../problems/Consent";
import { go } from "../routes";
import { choiceLabel, kindName, titleOf } from "../spec/labels";
import { LANGUAGE, languageChoices } from "../spec/languages";
import { hasClass } from "../spec/names";
import { choiceAt, sectionsOf, valuesOf, withValue } from "../spec/project";
import { hasOtherText, hasOwnWork, isTypedOver, type Versions } from "../spec/replacing";
import { choicesOf, kindOf, nodeAt, takesKey } from "../spec/schema";
import { quickProject } from "../spec/starts";
import { asBook, withAudience, withKind, withNewSeed } from "../spec/switches";
import { load } from "../storage/shelf";
import { newId } from "../storage/stored";
import { noteForTab, noteOfTab } from "../storage/visit";
import { StartFromTopic } from "../topics/Topics";
import type { Path, Project, Value } from "../types";
import { emptyQuickForm, QUICK_NOTE } from "./books";
import { browserLocale } from "./locale";
import { useDrops } from "./useDrops";
import { useOpenBook } from "./useOpenBook";

const TITLE = ["worksheet", "heading"];
const WORDS = ["section", 0, "words"];
const TEXTS = ["section", 0, "texts"];
const FILE = { role: "book", name: "book.pdf" } as const;

async function openDraft(): Promise<OpenBook> {
  const id = noteOfTab(QUICK_NOTE);
  const stored = id ? await load(id) : undefined;
  if (stored && !stored.deleted) return new OpenBook(stored);
  return new OpenBook(
    { id: newId(), changed: Date.now(), project: quickProject(browserLocale()) },
    true,
  );
}

function keep(book: OpenBook): void {
  if (book.isScratch) {
    book.isScratch = false;
    book.setDetails({});
  }
  noteForTab(QUICK_NOTE, book.details.value.id);
}

/**
 * Saves the puzzle once it has a title, words or pictures. If those are then typed over, the earlier puzzle stays
 * among the user's books. Returns the function that marks the puzzle as it stands as worth keeping.
 */
function useKeeping(book: OpenBook): (isPrinted: boolean) => void {
  const { project } = book;
  // A puzzle that is here after a reload may well have been printed.
  const versions = useRef<Versions>({ earlier: project, wasPrinted: !book.isScratch });
  useLayoutEffect(() => {
    const { earlier } = versions.current;
    // Words that turn out to be a class list must not stay behind.
    if (!hasClass(project) && isTypedOver(versions.current, project)) {
      book.branchFrom(earlier);
      versions.current = { earlier: project, wasPrinted: false, inherited: earlier };
      tell(`This is a new puzzle. “${titleOf(earlier)}” is still saved, further down.`);
    }
    if (hasOwnWork(project) || !book.isScratch) keep(book);
  }, [project]);
  return (isPrinted) => {
    if (!isPrinted && !hasOtherText(versions.current.earlier, book.project)) return;
    versions.current.earlier = book.project;
    versions.current.wasPrinted ||= isPrinted;
  };
}

function openInEditor(book: OpenBook, tab: Tab): void {
  const { id } = book.details.value;
  keep(book);
  View.startAt(id, tab);
  go({ screen: "book", id });
}

function takesWords(project: Project): boolean {
  return takesKey(sectionsOf(project)[0], "words");
}

function OwnWords(): JSX.Element {
  const placeholder = wordsPlaceholder(sectionsOf(useBook().project)[0]);
  return (
    <PicturesOrWords index={0}>
      {" "}
      <Field path={WORDS} isNested>
        {(aria) => (
          <ListEditor
            path={WORDS}
            aria={aria}
            placeholder={`${placeholder}\n\nOr leave this empty for ready-made words.`}
          />
        )}
      </Field>
      <StartFromTopic words={WORDS} />{" "}
    </PicturesOrWords>
  );
}

function OwnTexts(): JSX.Element {
  return (
    <Field path={TEXTS} isNested>
      {(aria) => (
        <ListEditor
          path={TEXTS}
          aria={aria}
          placeholder={`${TEXTS_PLACEHOLDER}\n\nOr leave this empty for a ready-made fact.`}
        />
      )}
    </Field>
  );
}

function LanguageMenu(): JSX.Element {
  const { choice, choose } = useSetting(LANGUAGE);
  return (
    <Menu<Value | undefined>
      aria={{ "aria-label": "Language" }}
      options={languageChoices(useBook().project)}
      chosen={[choice]}
      onPick={choose}
    />
  );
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
  const hasLists = takesWords(book.project) && !takesKey(sectionsOf(book.project)[0], "cards");
  return (
    <div
      class={book.faults.value.some((fault) => fault.isError) ? "preview stale" : "preview"}
      aria-busy={!book.isSettled || picture?.of !== shown}
    >
      {picture ? <img src={picture.url} alt="Your puzzle" /> : <div class="sheet" />}
      {shown && shown.outline.puzzles.length > 1 && (
        <p class={hasLists ? "problem" : "hint"}>
          {hasLists ? "Your words are in several lists, so there" : "There"} are{" "}
          {shown.outline.tally}.
        </p>
      )}
      <button type="button" class="link" onClick={() => book.choose([], withNewSeed)}>
        Shuffle
      </button>
    </div>
  );
}

function Actions({ onDelivered }: { onDelivered: () => void }): JSX.Element {
  const book = useBook();
  const isFaulty = book.faults.value.some((fault) => fault.isError);
  const kind = catalogue().kinds.find(({ name }) => name === kindOf(sectionsOf(book.project)[0]));
  const deliver = (send: typeof downloadPdf): void => {
    onDelivered();
    keep(book);
    void send(book, FILE);
  };
  const growToBook = (): void => {
    book.choose([], asBook);
    openInEditor(book, "Puzzles");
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
          {kind?.hasKey ? "Print with answer key" : "Print"}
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
        <button type="button" class="link" onClick={() => openInEditor(book, "Puzzles")}>
          More choices
        </button>
        <button
          type="button"
          class="link"
          onClick={() => book.choose([], (project) => withAudience(project, "class"))}
        >
          Make one for each student
        </button>
        <button type="button" class="link" onClick={growToBook}>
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
  const mark = useKeeping(book);
  const onFocusOut = (): void => {
    book.endTyping();
    mark(false);
  };
  // The form has no place for a class, so the editor takes over.
  useLayoutEffect(() => {
    if (hasClass(project)) openInEditor(book, "Class");
  }, [hasClass(project)]);
  useDrops((file) => {
    const key = picturesKeyOf(sectionsOf(project)[0]);
    if (key) return addOwnPictures(book, ["section", 0, key], [file]);
    if (takesKey(sectionsOf(project)[0], "texts")) return chooseList(book, TEXTS, file);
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
  const picturesKey = picturesKeyOf(section);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its own boxes send
    <div class="quick" ref={form} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <div class="form">
        <Kind index={0} onChosen={focusTitle} />
        <TextSetting path={TITLE} label="Title" placeholder={kindName(kindOf(section))} />
        {takesKey(section, "questions") ? (
          <WordsOrQuestions path={["section", 0, "questions"]}>
            <OwnWords />
          </WordsOrQuestions>
        ) : (
          takesWords(project) && <OwnWords />
        )}
        {picturesKey && (
          <PicturesSetting
            path={["section", 0, picturesKey]}
            unset="Choose some, or leave this empty for a surprise."
          />
        )}
        {takesKey(section, "texts") && (
          <>
            <Code path={["section", 0, "symbols"]} />
            <OwnTexts />
          </>
        )}
        {takesKey(section, "operations") && <Operations path={["section", 0, "operations"]} />}
        <div class="row menus">
          {takesKey(section, "style") && <SmallMenu path={["section", 0, "style"]} label="Style" />}

          <SmallMenu path={["section", 0, "level"]} label="Level" unset="Usual level" />
          <SmallMenu path={["page", "size"]} label="Paper" choices={["letter", "a4"]} />
          <LanguageMenu />
        </div>
        <ErrorBanner />
        <BuildBanner />
        <Actions onDelivered={() => mark(true)} />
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
