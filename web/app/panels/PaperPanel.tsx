/** Who prints the book, how large it is, and how many pages it has. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook, useSetting } from "../book/context";
import { reader } from "../book/reader";
import { Field } from "../controls/Field";
import { Menu } from "../controls/Options";
import { ChoiceSetting, FlagSetting, Switch } from "../controls/settings";
import { TextBox } from "../controls/TextBox";
import { catalogue } from "../engine/library";
import { warn } from "../notices";
import { counted } from "../spec/labels";
import { fittedToPages, offersPageCount } from "../spec/pageCount";
import { findSize, pageLimits, rangeOf, sizeChoices } from "../spec/printers";
import { choiceAt, isWorksheet, valueAt, withValue } from "../spec/project";
import { wholeNumber } from "../spec/typed";
import type { Project } from "../types";

const SIZE = ["page", "size"];
const SIZED_FOR = ["page", "sized_for"];
/** A booklet's page is half of the paper that it is printed on. */
const HALVES: Record<string, string> = { letter: "half-letter", a4: "a5" };

function PageSize(): JSX.Element {
  const book = useBook();
  const { choice, choose } = useSetting(SIZE);
  const [wantsOwn, setWantsOwn] = useState(false);
  const sizes = sizeChoices(rangeOf(book.project));
  const listed = wantsOwn ? undefined : findSize(sizes, choice);
  const onPick = (size: string): void => {
    setWantsOwn(size === "");
    if (size) choose(size);
  };
  const refit = (): void =>
    book.choose([], (project) => withValue(project, SIZED_FOR), "The puzzles now suit this size.");
  return (
    <Field path={SIZE}>
      {(aria) => (
        <>
          <Menu
            {...{ aria, onPick }}
            options={[...sizes, { value: "", label: "Another size…" }]}
            chosen={[listed?.value ?? ""]}
          />
          {!listed && (
            <div onFocusIn={() => setWantsOwn(true)}>
              <TextBox
                path={SIZE}
                aria={{ "aria-label": "Width and height" }}
                placeholder="For example: 7 x 10 in"
                isRequired
              />
            </div>
          )}
          {valueAt(book.project, SIZED_FOR) !== undefined && (
            <p class="hint">
              Your puzzles stay the same at any size.{" "}
              <button type="button" class="link" onClick={refit}>
                Make ones that suit this size
              </button>
            </p>
          )}
        </>
      )}
    </Field>
  );
}

function PageCount(): JSX.Element {
  const book = useBook();
  const [typed, setTyped] = useState("");
  const [least, most] = pageLimits(rangeOf(book.project), choiceAt(book.project, SIZE));
  const now = book.maker.edition.value?.outline.files[0]?.sizes.length ?? least;
  const fit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const { project } = book;
    const wanted = wholeNumber(typed) ?? 0;
    if (wanted < least || wanted > most)
      return warn(`Type a number of pages from ${least} to ${most}.`);
    const pagesOf = (one: Project): Promise<number | undefined> => reader.get().pageCount(one);
    const fitted = await fittedToPages(project, wanted, pagesOf);
    const said = `The book now has ${counted((await pagesOf(fitted)) ?? wanted, "page")}, with new puzzles.`;
    if (project === book.project) book.choose([], () => fitted, said);
  };
  return (
    <Field
      path={["page", "count"]}
      label="Number of pages"
      hint="The number of puzzles is changed to fill them. A page or two may be left for notes."
    >
      {(aria) => (
        <form class="row" onSubmit={fit}>
          <input
            {...aria}
            type="text"
            inputMode="numeric"
            placeholder={`Now ${now}`}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button type="submit" disabled={!typed}>
            Fill these pages
          </button>
        </form>
      )}
    </Field>
  );
}

function withBooklet(project: Project, isOn: boolean): Project {
  const size = String(choiceAt(project, SIZE));
  const other = isOn ? HALVES[size] : Object.keys(HALVES).find((whole) => HALVES[whole] === size);
  return withValue(
    withValue(project, SIZE, other ?? size),
    ["print", "booklet"],
    isOn || undefined,
  );
}

export function PaperPanel(): JSX.Element {
  const book = useBook();
  const { project } = book;
  const range = rangeOf(project);
  const printer = String(choiceAt(project, ["print", "printer"]));
  const bindings = Object.keys(catalogue().printers[printer] ?? {});
  const booklet = ["print", "booklet"];
  const isBooklet = valueAt(project, booklet) === true;
  const isBook = !isWorksheet(project);
  return (
    <section class="card" data-path="print">
      {(isBook || printer !== "home") && <ChoiceSetting path={["print", "printer"]} />}
      {bindings.length > 1 && <ChoiceSetting path={["print", "binding"]} />}
      <PageSize />
      {range && <ChoiceSetting path={["print", "paper"]} choices={range.papers} />}
      {offersPageCount(project) && <PageCount />}
      {!range && <ChoiceSetting path={["page", "orientation"]} />}
      {isBook && printer === "home" && (
        <Switch
          path={booklet}
          isOn={isBooklet}
          onToggle={(isOn) => book.choose(booklet, (now) => withBooklet(now, isOn))}
        />
      )}
      {isBooklet && <ChoiceSetting path={["print", "flip"]} />}
      {isBook && <FlagSetting path={["page", "single_sided"]} />}
    </section>
  );
}
