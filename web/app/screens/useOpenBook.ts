import { useEffect, useState } from "preact/hooks";
import type { OpenBook } from "../book/openBook";
import { clearPrinted } from "../pages/print";

/** Holds a book open for as long as its screen is shown. */
export function useOpenBook(open: () => Promise<OpenBook | undefined>): OpenBook | undefined {
  const [book, setBook] = useState<OpenBook>();
  useEffect(() => {
    const opening = open();
    void opening.then(setBook);
    return () => {
      clearPrinted();
      void opening.then((opened) => opened?.close());
    };
  }, []);
  useEffect(clearPrinted, [book?.project]);
  return book;
}
