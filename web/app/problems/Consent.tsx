import type { JSX } from "preact";
import { useBook } from "../book/context";
import { Dialog } from "../controls/Dialog";

/** Asks before a click costs the user something. Until they agree, the book is as it was. */
export function Consent(): JSX.Element | null {
  const book = useBook();
  if (!book.question.value) return null;
  const { title, text, yes, no, project } = book.question.value;
  const close = (): void => {
    book.question.value = null;
  };
  return (
    <Dialog title={title} onClose={close}>
      <p class="field">{text}</p>
      <div class="buttons consent">
        <button
          type="button"
          class="primary"
          onClick={() => book.replace(project, "The change was made.")}
        >
          {yes}
        </button>
        <button type="button" onClick={close}>
          {no}
        </button>
      </div>
    </Dialog>
  );
}
