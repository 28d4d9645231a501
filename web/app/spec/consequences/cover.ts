/** What follows on the cover. */

import type { Project, Value } from "../../types";
import { asideKey, putBack, setAside, valueAt } from "../project";
import { differs, type Rule } from "./rule";

const TITLE = ["book", "title"];
const HEADLINE = ["cover", "headline"];

function isInTitle(project: Project, headline: Value | undefined): boolean {
  const words = (text: Value | undefined): string =>
    ` ${String(text ?? "")
      .toUpperCase()
      .replace(/[^\p{L}\p{N}{}]+/gu, " ")
      .trim()} `;
  return headline !== undefined && words(valueAt(project, TITLE)).includes(words(headline));
}

/** A headline goes when the title loses its words, and comes back with them. */
export const headlineFollowsTitle: Rule = (before, after) => {
  if (!differs(before, after, TITLE) || valueAt(after, ["cover"]) === undefined) return after;
  const headline = valueAt(after, HEADLINE);
  if (headline === undefined) {
    return isInTitle(after, after.aside[asideKey(HEADLINE)]) ? putBack(after, HEADLINE) : after;
  }
  return isInTitle(before, headline) && !isInTitle(after, headline)
    ? setAside(after, HEADLINE)
    : after;
};
