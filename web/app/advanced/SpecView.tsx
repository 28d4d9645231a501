/** The spec as text. It and the panels edit one document, with one history. */

import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type Extension, Prec } from "@codemirror/state";
import { basicSetup, EditorView } from "codemirror";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useBook, useView } from "../book/context";
import type { OpenBook } from "../book/openBook";
import { travelByKey } from "../book/shortcuts";
import { parseSpec } from "../engine/library";
import { sentence } from "../problems/wording";
import type { Fault } from "../types";

function marks({ state: { doc } }: EditorView, faults: Fault[]): Diagnostic[] {
  return faults.flatMap(({ file, line, isError, message, help }): Diagnostic[] => {
    if (file || !line || line > doc.lines) return [];
    const { from, to } = doc.line(line);
    return [
      { from, to, severity: isError ? "error" : "warning", message: `${message}\n${help ?? ""}` },
    ];
  });
}

function extensions(book: OpenBook): Extension[] {
  const onEdit = EditorView.updateListener.of(({ docChanged, state }) => {
    const text = state.doc.toString();
    if (docChanged && text !== book.project.spec) book.typeSpec(text);
  });
  return [
    Prec.highest(EditorView.domEventHandlers({ keydown: (event) => travelByKey(book, event) })),
    basicSetup,
    StreamLanguage.define(toml),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "The spec", tabindex: "0" }),
    onEdit,
  ];
}

/** Replaces only what differs, so that the cursor keeps its place. */
function showText(editor: EditorView, text: string): void {
  const old = editor.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start++;
  let tail = 0;
  while (tail < shorter - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  editor.dispatch({
    changes: { from: start, to: old.length - tail, insert: text.slice(start, text.length - tail) },
  });
}

export function SpecView(): JSX.Element {
  const book = useBook();
  const view = useView();
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const { spec } = book.project;
  const faults = book.faults.value;
  const error = faults.find((fault) => fault.isError && !fault.file);
  useLayoutEffect(() => {
    view?.open("Advanced", true);
    editor.current = new EditorView({
      doc: spec,
      extensions: extensions(book),
      parent: holder.current ?? undefined,
    });
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    if (editor.current) showText(editor.current, book.project.spec);
  }, [spec]);
  useEffect(() => {
    editor.current?.dispatch(setDiagnostics(editor.current.state, marks(editor.current, faults)));
  }, [faults]);
  return (
    <section class="card spec">
      <div class="row">
        <h3 class="grow">The spec</h3>
        <button
          type="button"
          class="quiet"
          disabled={parseSpec(spec) === null}
          onClick={() => view?.open("Advanced")}
        >
          Back to the settings
        </button>
      </div>
      <p class="hint">
        These are all your choices as text. The puzzlebook command builds the same book from it.
      </p>
      <div ref={holder} />
      {error && (
        <p class="problem error">
          {error.line && `Line ${error.line}: `}
          {sentence(error.message)} {sentence(error.help ?? "")}
        </p>
      )}
    </section>
  );
}
