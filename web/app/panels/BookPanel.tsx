/** A book's title and pages, and a worksheet's heading. */

import type { JSX } from "preact";
import { useBook, useSetting, useView } from "../book/context";
import { PictureButton } from "../controls/PictureButton";
import { ChoiceSetting, FileSetting, FlagSetting, TextSetting } from "../controls/settings";
import { baseLanguage, LANGUAGE, languageChoices, languageOf } from "../spec/languages";
import { hasClass } from "../spec/names";
import { rangeOf } from "../spec/printers";
import { isWorksheet, valueAt, valuesOf, withItem } from "../spec/project";
import { keysOf, schema } from "../spec/schema";
import { asBook, withWorksheet } from "../spec/switches";
import { asList, asTable, isTable, type Table } from "../types";
import { Card } from "./Cards";

function Language(): JSX.Element {
  const { project } = useBook();
  const choices = languageChoices(project);
  const hasFormalAddress = !["en", "pt"].includes(baseLanguage(languageOf(project)));
  return (
    <>
      <ChoiceSetting
        path={LANGUAGE}
        choices={choices.map(({ value }) => value)}
        labels={Object.fromEntries(choices.map(({ value, label }) => [value, label]))}
      />
      {hasFormalAddress && <ChoiceSetting path={["book", "address"]} />}
    </>
  );
}

function AnswerKey(): JSX.Element {
  const book = useBook();
  const isApart = book.maker.edition.value?.outline.files.some((file) => file.role === "answers");
  const isUnset = valueAt(book.project, ["solutions", "place"]) === undefined;
  const labels = isWorksheet(book.project) ? { back: "After the sheets" } : undefined;
  const usual = isApart ? "in a separate file" : "at the end";
  return (
    <ChoiceSetting
      path={["solutions", "place"]}
      labels={labels}
      unset={isUnset ? `Automatic: ${usual}` : "Automatic"}
    />
  );
}

function OwnPage({
  page,
  index,
  count,
}: {
  page: Table;
  index: number;
  count: number;
}): JSX.Element {
  const text = page.text === undefined ? "markdown" : "text";
  const heading = /^\s*# +(.+)/.exec(String(page.markdown))?.[1];
  const isAfterPuzzle = isTable(page.place);
  const isDedication = text === "text" && page.place === undefined;
  const untitled = isDedication ? "Dedication" : `Your page ${index + 1}`;
  return (
    <Card list="insert" {...{ index, count }} title={String(page.title ?? heading ?? untitled)}>
      <TextSetting path={["insert", index, "title"]} placeholder="" />
      <TextSetting
        path={["insert", index, text]}
        label="Text"
        placeholder=""
        hint={
          text === "markdown" &&
          "Leave an empty line between paragraphs. Start a line with # for a heading, or with - for a list."
        }
      />
      {text === "markdown" && <PictureButton path={["insert", index, text]} />}
      <FileSetting path={["insert", index, "picture"]} label="One large picture" />
      {page.picture !== undefined && <TextSetting path={["insert", index, "caption"]} />}
      {isAfterPuzzle ? (
        <TextSetting path={["insert", index, "place", "after"]} isRequired />
      ) : (
        <ChoiceSetting path={["insert", index, "place"]} />
      )}
    </Card>
  );
}

export function BookPanel(): JSX.Element {
  const book = useBook();
  const view = useView();
  const pages = asList(valuesOf(book.project).insert).map(asTable);
  const { title, isbn } = asTable(valuesOf(book.project).book);
  const usual: Record<string, boolean> = {
    title_page: title !== undefined,
    copyright: isbn !== undefined,
  };
  const addPage = (): void => {
    book.choose(
      [],
      (project) => withItem(project, "insert", { title: "Welcome" }),
      "A page was added at the front.",
    );
    view?.unfold("insert", pages.length);
  };
  return (
    <>
      <section class="card">
        <TextSetting path={["book", "title"]} />
        <TextSetting
          path={["book", "subtitle"]}
          hint={
            String(valueAt(book.project, ["book", "subtitle"])).includes("{count}") &&
            "{count} becomes the number of puzzles."
          }
        />
        <TextSetting path={["book", "author"]} placeholder="Your name, or your imprint's" />
        <Language />
        <AnswerKey />
        {rangeOf(book.project) && (
          <>
            <TextSetting path={["book", "series"]} placeholder="If it is one of a series" />
            <TextSetting
              path={["book", "volume"]}
              placeholder="For example 1"
              hint="A new number makes new puzzles. For the next book, choose “Make the next volume” under “Print or download”."
            />
            <TextSetting path={["book", "isbn"]} placeholder="If you have one" />
          </>
        )}
      </section>
      <section class="card checks" data-path="matter">
        <h3>Extra pages</h3>
        {keysOf(schema().properties?.matter).map(([key]) => (
          <FlagSetting key={key} path={["matter", key]} usual={usual[key]} />
        ))}
      </section>
      {pages.map((page, index) => (
        <OwnPage key={index} {...{ page, index }} count={pages.length} />
      ))}
      <button type="button" class="add" onClick={addPage}>
        + Add a page of your own
      </button>
      <button
        type="button"
        class="link"
        onClick={() =>
          book.choose(
            [],
            (project) => withWorksheet(project, true),
            "The book is now a set of worksheets.",
          )
        }
      >
        Turn this book into worksheets
      </button>
    </>
  );
}

const FIELDS = ["worksheet", "fields"];

export function SheetPanel(): JSX.Element {
  const book = useBook();
  const fields = useSetting(FIELDS);
  const hasNoLines = Array.isArray(fields.value) && fields.value.length === 0;
  const toggleLines = (): void => fields.choose(hasNoLines ? undefined : []);
  const hint =
    hasClass(book.project) && "Type {first_name} where each student's name should stand.";
  return (
    <>
      <section class="card">
        <TextSetting path={["worksheet", "heading"]} label="Title" hint={hint} />
        <TextSetting path={["worksheet", "instructions"]} />
        <TextSetting path={FIELDS} placeholder={hasNoLines ? "None" : "Name, Date"} />
        <button type="button" class="link" onClick={toggleLines}>
          {hasNoLines ? "Print lines for a name and a date" : "Print no lines to fill in"}
        </button>
        <Language />
        <AnswerKey />
      </section>
      <button
        type="button"
        class="add"
        onClick={() => book.choose([], asBook, "The worksheet is now a book.")}
      >
        Turn this into a book
      </button>
    </>
  );
}
