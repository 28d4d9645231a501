/** One fault, with a button that mends it. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBook, useView } from "../book/context";
import type { OpenBook } from "../book/openBook";
import { ListQuestion } from "../lists/ListQuestion";
import { keysPathOf } from "../lists/places";
import { go } from "../routes";
import { asideKey, isHeading, valueAt, withAside } from "../spec/project";
import type { Fault } from "../types";
import { type Fix, firstSteps, labelOf } from "./search";
import { wordingOf } from "./wording";

/** The user must settle these, so each answer is offered. */
const QUESTIONS = ["ambiguous-list", "sheets-ignored"];

/** How many errors are in view beside their controls. The banner shows an error only if none is. */
export const errorsInView = signal(0);

function useFix(book: OpenBook, fault: Fault): Fix | null | undefined {
  const [found, setFound] = useState<{ fault: Fault; fix: Fix | null }>();
  useEffect(() => {
    void book.fixFor(fault).then((fix) => setFound({ fault, fix }));
  }, [fault]);
  return found?.fault === fault ? found.fix : undefined;
}

function goBack(book: OpenBook): void {
  const path = book.errorPlace.value;
  const typed = isHeading(path) ? undefined : valueAt(book.project, path);
  if (!book.lastGood) return;
  const files = { ...book.project.files, ...book.lastGood.files };
  const earlier = {
    ...book.lastGood,
    files,
    aside: { ...book.project.aside, ...book.lastGood.aside },
  };
  book.replace(
    withAside(earlier, asideKey(path), typed),
    "The book is back at the last version that worked.",
  );
}

function FixButton({ fault }: { fault: Fault }): JSX.Element | null {
  const book = useBook();
  const fix = useFix(book, fault);
  const isCurrent = book.judged.value === book.project;
  if (fix) {
    const steps = firstSteps(fix);
    const { project } = steps.at(-1) ?? fix;
    const [now, then] = [book.maker.edition.value?.outline, fix.outline].map(
      (outline) => outline?.files[0]?.sizes.length,
    );
    const label =
      labelOf(steps) + (fault.isError || now === then ? "" : ` (the book then has ${then} pages)`);
    return (
      <button
        type="button"
        class="fix"
        disabled={!isCurrent}
        onClick={() => book.replace(project, `Done: ${label}.`)}
      >
        {label}
      </button>
    );
  }
  if (!fault.isError) return null;
  if (fix === undefined) return <span class="hint searching">Looking for a fix…</span>;
  return book.lastGood ? (
    <button type="button" class="fix" onClick={() => goBack(book)}>
      Go back to the last version that worked
    </button>
  ) : null;
}

interface Props {
  fault: Fault;
  /** Whether it stands beside its control. */
  isInline?: boolean;
}

export function Problem({ fault, isInline }: Props): JSX.Element {
  const book = useBook();
  const view = useView();
  const element = useRef<HTMLDivElement>(null);
  const project = book.judged.value ?? book.project;
  const { headline, detail } = wordingOf(project, fault);
  const list = QUESTIONS.includes(fault.code) ? keysPathOf(project, fault.path) : undefined;

  useEffect(() => {
    if (!isInline || !fault.isError || !element.current) return;
    let counted = 0;
    const count = (now: number): void => {
      errorsInView.value += now - counted;
      counted = now;
    };
    const observer = new IntersectionObserver(
      (entries) => count(Number(entries.at(-1)?.isIntersecting)),
      { threshold: 0.5 },
    );
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      count(0);
    };
  }, [fault.isError]);

  const show = (): void => {
    if (view && element.current?.closest("dialog")) go({ screen: "book", id: view.id });
    void view?.reveal(project, fault.path);
  };
  return (
    <div ref={element} class={fault.isError ? "problem error" : "problem"} data-code={fault.code}>
      <p role={fault.isError ? "alert" : undefined}>
        <strong>{headline}</strong> {detail}
      </p>
      <div class="buttons">
        {list ? <ListQuestion path={list} code={fault.code} /> : <FixButton fault={fault} />}
        {view && !isInline && (fault.isError || fault.path.length > 0) && (
          <button type="button" class="quiet" onClick={show}>
            Show me
          </button>
        )}
      </div>
    </div>
  );
}
