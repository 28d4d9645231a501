/** A book from a few questions. */

import type { AriaAttributes, ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { reader } from "../book/reader";
import { Menu, Options, toggled } from "../controls/Options";
import { pictures } from "../engine/embedded";
import { catalogue } from "../engine/library";
import { causeOf, warn } from "../notices";
import { kindOptions } from "../panels/Kind";
import { thumbnail } from "../pictures/library";
import { mendedToPages } from "../problems/search";
import { goBackTo, goInstead, route } from "../routes";
import { type Answers, answeredBook, kindsIn, READERS, THEMES, themeHint } from "../spec/answers";
import { capitalised, choiceLabel, counted } from "../spec/labels";
import { languageChoices } from "../spec/languages";
import type { PageCounter } from "../spec/pageCount";
import { findSize, pageLimits, sizeChoices } from "../spec/printers";
import { sectionsOf } from "../spec/project";
import { kindOf } from "../spec/schema";
import { wholeNumber } from "../spec/typed";
import { noteForTab, noteOfTab } from "../storage/visit";
import type { PrinterRange, Project } from "../types";
import { startBook } from "./books";
import { browserLocale } from "./locale";

const NOTE = "answers";
const USUAL_PAGES = 100;

type Draft = Omit<Answers, "pages"> & { pages: string };

function firstDraft(): Draft {
  const { language, paper } = browserLocale();
  const usual: Draft = {
    reader: "adults",
    kinds: [],
    theme: "",
    printer: "kdp",
    size: paper,
    pages: String(USUAL_PAGES),
    title: "",
    language,
  };
  return { ...usual, ...JSON.parse(noteOfTab(NOTE) ?? "{}") };
}

const rangeFor = (printer: string): PrinterRange | undefined =>
  catalogue().printers[printer]?.paperback;

function Question({
  text,
  hint,
  children,
}: {
  text: string;
  hint?: string;
  children: (aria: AriaAttributes) => ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <h2 id={id}>{text}</h2>
      {children({ "aria-labelledby": id })}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

function tally(project: Project): string {
  const parts = sectionsOf(project).map((section) => {
    const {
      one = "",
      many,
      name,
    } = catalogue().kinds.find((kind) => kind.name === kindOf(section)) ?? {};
    return name === "missing-letters"
      ? counted(Number(section.count), `${name} puzzle`)
      : counted(Number(section.count), one, many);
  });
  return new Intl.ListFormat("en").format(parts);
}

/** Works the book out as the answers change. It is undefined until that is done. */
function usePlan(answers: Answers | null): { project: Project; pages?: number } | undefined {
  const [plan, setPlan] = useState<{ key: string; project: Project; pages?: number }>();
  const key = JSON.stringify({ ...answers, title: "" });
  useEffect(() => {
    let isWanted = true;
    const pagesOf = (project: Project): Promise<number | undefined> =>
      isWanted ? reader.get().pageCount(project) : Promise.resolve(0);
    const work = async (given: Answers): Promise<void> => {
      const project = await answeredBook(given, pagesOf, (one) => reader.get().build(one));
      const pages = await pagesOf(project);
      if (isWanted) setPlan({ key, project, pages });
    };
    if (answers)
      work(answers).catch((failure) =>
        warn(`The book could not be worked out: ${causeOf(failure)}`),
      );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return plan?.key === key ? plan : undefined;
}

export function Questions(): JSX.Element {
  const [draft, setDraft] = useState(firstDraft);
  const [isMaking, setMaking] = useState(false);
  const set = (part: Partial<Draft>): void => {
    setDraft({ ...draft, ...part });
    noteForTab(NOTE, JSON.stringify({ ...draft, ...part }));
  };
  const range = rangeFor(draft.printer);
  const sizes = sizeChoices(range);
  const size = (findSize(sizes, draft.size) ?? findSize(sizes, "letter"))?.value ?? "letter";
  const [least, most] = pageLimits(range, size);
  const pages = Math.min(most, Math.max(least, wholeNumber(draft.pages) ?? USUAL_PAGES));
  const offered = kindsIn(draft.language);
  const kinds = draft.kinds.filter((kind) => offered.includes(kind));
  const answers = kinds.length > 0 ? { ...draft, kinds, size, pages } : null;
  const plan = usePlan(answers);

  const make = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!answers || isMaking) return;
    setMaking(true);
    const pagesOf: PageCounter = (one) => reader.get().pageCount(one);
    const planned = await answeredBook(answers, pagesOf, (one) => reader.get().build(one));
    const project = await mendedToPages(reader.get(), planned, answers.pages, pagesOf).catch(
      () => planned,
    );
    noteForTab(NOTE);
    if (route.value.screen === "questions") startBook(project, goInstead);
  };
  const readers = Object.entries(READERS).map(([value, { label }]) => ({
    value: value as Draft["reader"],
    label,
  }));
  const themes = [
    { value: "", label: "A bit of everything", picture: pictures.choices.shape?.none },
    ...Object.entries(THEMES).map(([value, { emblem }]) => ({
      value,
      label: capitalised(value),
      picture: emblem ? thumbnail(emblem) : pictures.choices.shape?.[value],
    })),
  ];
  const printers = [...Object.keys(catalogue().printers), "home"].map((value) => ({
    value,
    label: choiceLabel("printer", value),
  }));
  return (
    <main class="home questions">
      <header class="row">
        <button type="button" class="quiet" onClick={() => goBackTo({ screen: "home" })}>
          ‹ Home
        </button>
      </header>
      <form class="card" onSubmit={make} aria-busy={isMaking}>
        <h1>Make a whole book</h1>
        <p class="hint">You can change all of this afterwards.</p>
        <Question text="Who is it for?">
          {(aria) => (
            <Options
              aria={aria}
              options={readers}
              chosen={[draft.reader]}
              onPick={(reader) => set({ reader })}
            />
          )}
        </Question>
        {draft.reader === "seniors" && (
          <label class="check">
            <input
              type="checkbox"
              checked={draft.hasSmallKey === true}
              onChange={() => set({ hasSmallKey: !draft.hasSmallKey })}
            />
            Print the answers smaller, to make room for more puzzles
          </label>
        )}
        <Question text="Which puzzles?" hint="Choose one kind, or several.">
          {(aria) => (
            <Options
              aria={aria}
              options={kindOptions().filter(({ value }) => offered.includes(value))}
              chosen={draft.kinds}
              onPick={(kind) => set({ kinds: toggled(draft.kinds, kind) })}
            />
          )}
        </Question>
        <Question text="Which theme?" hint={themeHint(draft.theme, draft.language)}>
          {(aria) => (
            <Options
              aria={aria}
              options={themes}
              chosen={[draft.theme]}
              onPick={(theme) => set({ theme })}
            />
          )}
        </Question>
        <Question text="Who will print it?">
          {(aria) => (
            <Options
              aria={aria}
              options={printers}
              chosen={[draft.printer]}
              onPick={(printer) => set({ printer })}
            />
          )}
        </Question>
        <div class="columns">
          <Question text="Which page size?">
            {(aria) => (
              <Menu
                aria={aria}
                options={sizes}
                chosen={[size]}
                onPick={(picked) => set({ size: picked })}
              />
            )}
          </Question>
          <Question
            text="How many pages?"
            hint={`It can have from ${least} to ${most}, with the answers.`}
          >
            {(aria) => (
              <input
                {...aria}
                type="text"
                inputMode="numeric"
                value={draft.pages}
                onInput={({ currentTarget }) => set({ pages: currentTarget.value })}
              />
            )}
          </Question>
          <Question text="What is its title?">
            {(aria) => (
              <input
                {...aria}
                type="text"
                placeholder="You can decide later"
                value={draft.title}
                onInput={({ currentTarget }) => set({ title: currentTarget.value })}
              />
            )}
          </Question>
          <Question text="In which language?">
            {(aria) => (
              <Menu
                aria={aria}
                options={languageChoices()}
                chosen={[draft.language]}
                onPick={(language) => set({ language })}
              />
            )}
          </Question>
        </div>
        <div class="row result">
          <p class="grow" role="status" aria-busy={answers !== null && !plan}>
            {!answers
              ? "Choose at least one kind of puzzle."
              : plan
                ? `Your book will have ${tally(plan.project)}, on ${counted(plan.pages ?? pages, "page")}.`
                : "Counting the pages…"}
          </p>
          <button type="submit" class="primary large" disabled={!answers || isMaking}>
            {isMaking ? "Making the book…" : "Make the book"}
          </button>
        </div>
      </form>
    </main>
  );
}
