/** The spec as text. It and the form edit one document. */

import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { useSignalEffect } from "@preact/signals";
import { basicSetup, EditorView } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { faults } from "../edition";
import { changeSpec, project } from "../project";

function marks(view: EditorView): Diagnostic[] {
  const { doc } = view.state;
  return faults.value.flatMap(({ file, line, isError, message, help }): Diagnostic[] => {
    if (file || !line || line > doc.lines) return [];
    const { from, to } = doc.line(line);
    return [
      { from, to, severity: isError ? "error" : "warning", message: `${message}\n${help ?? ""}` },
    ];
  });
}

export function SpecView(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  useLayoutEffect(() => {
    const onEdit = EditorView.updateListener.of(({ docChanged, state }) => {
      const text = state.doc.toString();
      if (docChanged && text !== project.peek()?.spec) changeSpec(() => text, "spec");
    });
    const labelled = EditorView.contentAttributes.of({ "aria-label": "The spec", tabindex: "0" });
    const extensions = [
      basicSetup,
      StreamLanguage.define(toml),
      EditorView.lineWrapping,
      labelled,
      onEdit,
    ];
    editor.current = new EditorView({
      doc: project.peek()?.spec,
      extensions,
      parent: holder.current ?? undefined,
    });
    return () => editor.current?.destroy();
  }, []);
  useSignalEffect(() => {
    const view = editor.current;
    const spec = project.value?.spec ?? "";
    if (!view) return;
    // Not now, since the editor may be in the middle of the very change that led here.
    queueMicrotask(() => {
      if (spec !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: spec } });
    });
    const found = marks(view);
    queueMicrotask(() =>
      view.dispatch(
        setDiagnostics(
          view.state,
          found.filter((mark) => mark.to <= view.state.doc.length),
        ),
      ),
    );
  });
  return (
    <section class="card">
      <h2>The spec</h2>
      <p class="hint">
        All your choices as text. The puzzlebook command builds the same book from it.
      </p>
      <div ref={holder} />
    </section>
  );
}
