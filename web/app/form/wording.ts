/** The library's messages and names, in the form's own words. */

import type { Path } from "../types";
import { findKey, type Node, schema } from "./schema";

const NAMES: Record<string, string> = {
  wordsearch: "Word search",
  kdp: "Amazon KDP",
  ingram: "IngramSpark",
  home: "At home or at school",
  screen: "On a screen",
  x: "X",
  "+": "+",
  "-": "−",
  "/": "÷",
  ...Object.fromEntries(
    ["en", "de", "fr", "es", "it", "nl", "pt"].map((code) => [
      code,
      new Intl.DisplayNames("en", { type: "language" }).of(code),
    ]),
  ),
};

export function nameOf(choice: string | number): string {
  const text = String(choice).replace(/[-_]/g, " ");
  return NAMES[choice] ?? text.charAt(0).toUpperCase() + text.slice(1);
}

/** The value in a key's example, as it would be typed in a box. */
export function sampleOf(node: Node): string {
  const sample = node["x-example"]?.replace(/^\w+ = /, "") ?? "";
  return sample.includes("{ ") ? "" : sample.replace(/^\[|\]$/g, "").replaceAll('"', "");
}

/** With labels in the place of keys. Those near `path` are preferred. */
export function inFormWords(text: string, path: Path): string {
  const near = [schema().properties?.[String(path[0])] ?? schema(), schema()];
  const label = (whole: string, key: string): string => {
    const title = (findKey(key, near.slice(0, 1)) ?? findKey(key, near.slice(1)))?.title;
    return title ? `“${title}”` : whole.replaceAll("`", "");
  };
  return text
    .replace(/For this, add: /g, "For this, ")
    .replace(/columns = \{ (.*?) \}/g, "under `columns`, $1")
    .replace(/add the keys of the one that you mean.*/, "choose one under “How the list is read”")
    .replace(/for example: \w+ = (?=["\d])/g, "for example: ")
    .replace(
      /(?:(?:write|set|add|put) )?`?(\w+) = ("[^"]*"|\w+)`?/g,
      (whole, key: string, value: string) => {
        const name = label(whole, key);
        if (!name.startsWith("“")) return whole;
        if (value === "true" || value === "false")
          return `turn ${name} ${value === "true" ? "on" : "off"}`;
        return `set ${name} to ${value.replaceAll('"', "")}`;
      },
    )
    .replace(/`([^`]+)`/g, label)
    .replace(/\[+(\w+)\]+/g, label);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
