import type { JSX } from "preact";
import { useBook } from "../book/context";
import { ColourBox } from "../controls/ColourBox";
import { Field } from "../controls/Field";
import { ChoiceSetting, FileSetting, FlagSetting, Switch, TextSetting } from "../controls/settings";
import { needsOwnSpine } from "../spec/printers";
import { putBack, setAside, valueAt, valuesOf, withAside, withValue } from "../spec/project";
import { withCover } from "../spec/switches";
import { asTable, isSame, type Outline, type Project } from "../types";

const SPINE = ["cover", "spine"];
/** Beside the project is noted what the spine's width was looked up for. */
const SPINE_CHECKED = "cover.spine@checked";

function spineFacts(project: Project, outline: Outline | undefined): (string | number)[] {
  const paper = outline?.uploadForm?.figures.find(([name]) => name === "paper")?.[1] ?? "";
  return [
    outline?.files[0]?.sizes.length ?? 0,
    paper,
    String(asTable(valuesOf(project).cover).spine),
  ];
}

/** Whether the cover's size is a guess, until the user has looked up the spine for this very book. */
export function isSpineInDoubt(project: Project, outline: Outline | undefined): boolean {
  const hasCover = valuesOf(project).cover !== undefined;
  return (
    hasCover &&
    needsOwnSpine(project) &&
    !isSame(project.aside[SPINE_CHECKED], spineFacts(project, outline))
  );
}

export function Spine(): JSX.Element {
  const book = useBook();
  const outline = book.maker.edition.value?.outline;
  const [pages, paper] = spineFacts(book.project, outline);
  const printer = outline?.uploadForm?.printer ?? "Your printer";
  const confirm = (): void =>
    book.choose(SPINE, (project) =>
      withAside(project, SPINE_CHECKED, spineFacts(project, outline)),
    );
  return (
    <>
      <TextSetting
        path={SPINE}
        isRequired
        hint={`${printer} publishes no formula for this. Look it up in their spine calculator, for ${pages} pages on this paper: ${paper}.`}
      />
      {isSpineInDoubt(book.project, outline) && (
        <button type="button" onClick={confirm}>
          This is the width from the calculator
        </button>
      )}
    </>
  );
}

function Strip(): JSX.Element {
  const book = useBook();
  const path = ["cover", "strip"];
  const isOn = valueAt(book.project, path) !== false;
  const toggle = (next: boolean): void =>
    book.choose(path, (project) =>
      next
        ? putBack(withValue(project, path), path)
        : withValue(setAside(project, path), path, false),
    );
  return (
    <>
      <Switch
        path={[...path, "on"]}
        label="Say how many puzzles there are"
        isOn={isOn}
        onToggle={toggle}
        hint={false}
      />
      {isOn && (
        <TextSetting
          path={path}
          label="Your own words for that line"
          hint="{count} becomes the number of puzzles."
        />
      )}
    </>
  );
}

function CoverSettings(): JSX.Element {
  const book = useBook();
  const { front, back, background } = asTable(valuesOf(book.project).cover);
  const pixels = book.maker.edition.value?.outline.coverArt?.join(" × ");
  const artHint =
    pixels &&
    `It covers the whole side, so it must hold any lettering itself. It needs ${pixels} pixels.`;
  const ground = ["cover", "colours", "ground"];
  return (
    <>
      {needsOwnSpine(book.project) && <Spine />}
      {front === undefined && (
        <>
          <TextSetting path={["book", "title"]} />
          <TextSetting path={["book", "subtitle"]} />
          <TextSetting path={["book", "author"]} placeholder="Your name, or your imprint's" />
          <TextSetting
            path={["cover", "headline"]}
            placeholder="A word or two of the title, such as SUDOKU"
          />
          {background === undefined && <ChoiceSetting path={["cover", "layout"]} />}
          <FileSetting
            path={["cover", "background"]}
            hint={
              pixels &&
              `It fills the front, and your title is printed over it. It needs ${pixels} pixels.`
            }
          />
          <FlagSetting path={["matter", "partly_solved"]} />
          <Strip />
          <TextSetting path={["cover", "badge"]} />
          <FileSetting
            path={["cover", "picture"]}
            hint="It stands under the title, in place of a puzzle."
          />
        </>
      )}
      {(front === undefined || back === undefined) && (
        <Field path={ground}>{(aria) => <ColourBox path={ground} aria={aria} />}</Field>
      )}
      {back === undefined && (
        <>
          <TextSetting
            path={["cover", "blurb"]}
            placeholder=""
            hint="Write {count} for the number of puzzles, and it stays right when the book changes."
          />
          <FlagSetting path={["cover", "samples"]} />
        </>
      )}
      <FileSetting path={["cover", "front"]} hint={artHint} />
      <FileSetting path={["cover", "back"]} hint={artHint} />
    </>
  );
}

export function CoverPanel(): JSX.Element {
  const book = useBook();
  const isOn = valuesOf(book.project).cover !== undefined;
  const path = ["cover", "on"];
  return (
    <section class="card" data-path="cover">
      <Switch
        path={path}
        label="Make a cover"
        isOn={isOn}
        onToggle={(next) => book.choose(path, (project) => withCover(project, next))}
        hint={
          !isOn &&
          "A cover wraps around a printed book, with its back, spine and front in one piece."
        }
      />
      {isOn && <CoverSettings />}
    </section>
  );
}
