/** The changes that answer one kind of fault. */

import { keysPathOf, withListKeys, withListText, withTidiedList } from "../../lists/places";
import { oneOnEachLine } from "../../lists/tidying";
import { withFittedArt } from "../../spec/art";
import { textOf } from "../../spec/files";
import { withClass } from "../../spec/names";
import {
  type Change,
  isHeading,
  valueAt,
  valuesOf,
  withValue,
  withValues,
} from "../../spec/project";
import { choicesOf, formsOf, keysAt, takesKey } from "../../spec/schema";
import { asList, type Fault, isTable, type Project, type Table } from "../../types";
import { type Candidate, clearing, drastic, nodeOf, setting } from "./candidate";

type Source = (project: Project, fault: Fault) => Candidate[];

const offered: Source = (project, { code, offer }) => {
  if (!offer) return [];
  const candidate = setting(project, offer.path, offer.value);
  if (code !== "groups-unknown") return [candidate];
  const label = "Give the groups with longer words the harder puzzles";
  return [{ ...candidate, label, isDrastic: true }];
};

/** Where there is one emoji there are often more, so all of them go at once. */
const withoutCharacter: Source = (project, { code, message, path, file }) => {
  const character = /U\+([\dA-F]+)/.exec(message)?.[1];
  const text = file ? textOf(project, file) : valueAt(project, path);
  if (code !== "missing-character" || !character || typeof text !== "string") return [];
  const unwanted = new RegExp(
    `\\u{${character}}|\\p{Extended_Pictographic}(?<![©®™])|\\u200d|\\ufe0f`,
    "gu",
  );
  const cleaned = text.replace(unwanted, "");
  const change: Change = (current) =>
    file
      ? withListText(current, file, cleaned)
      : withValue(current, path, cleaned.trim() || undefined);
  return [drastic("Remove the characters that cannot be printed", path, change)];
};

const forList: Source = (project, { code, path: faultPath, file, line, isError }) => {
  const path = keysPathOf(project, faultPath);
  if (!path) return [];
  const reading = (label: string, keys: Table): Candidate =>
    drastic(label, path, (current) => withListKeys(current, path, keys));
  if (code === "encoding") {
    const done = "The file was read as Western European text. Check its accents.";
    return [
      {
        ...reading("Read it as a Windows file", { encoding: "windows-1252" }),
        path: [...path, "encoding"],
        done,
        isDrastic: false,
      },
    ];
  }
  if (code === "hidden-rows") return [reading("Leave out the hidden rows", { hidden_rows: false })];
  if (!isError) return [];

  const found: Candidate[] = [];
  const split = oneOnEachLine(textOf(project, file ?? "") ?? "");
  if (split) {
    found.push(
      drastic("Put each on a line of its own", path, (current) =>
        withTidiedList(current, path, split),
      ),
    );
  }
  if (file && line) {
    const skipped = asList(valueAt(project, [...path, "skip_rows"]));
    found.push(reading(`Leave out row ${line}`, { skip_rows: [...skipped, line] }));
  }
  if (path[0] === "worksheet") {
    found.push(
      drastic("Use the sample class for now", path, (current) => withClass(current, null)),
    );
  }
  return found;
};

const forArt: Source = (project, { path, code }) => {
  const [table, side] = path;
  const isOfArt = table === "cover" && (side === "front" || side === "back");
  if (!isOfArt || !["proportions", "low-resolution"].includes(code)) return [];
  const fit = drastic(
    "Enlarge and crop the picture to fit (a small one will print blurred)",
    path,
    async (current, build) => {
      const { outline } = await build(
        withValues(current, ["cover"], { front: undefined, back: undefined }),
      );
      return outline?.coverArt ? withFittedArt(current, path, outline.coverArt) : current;
    },
  );
  const keys = { front: undefined, picture: valueAt(project, path) };
  const shrink = drastic("Put the picture under the title", path, (current) =>
    withValues(current, ["cover"], keys),
  );
  return side === "front" ? [fit, shrink] : [fit];
};

const nearestNumber: Source = (project, { path, isError }) => {
  const value = valueAt(project, path);
  const form = formsOf(nodeOf(project, path)).find(({ type }) => type === "integer");
  if (!form || !isError) return [];
  const { minimum = -Infinity, maximum = Infinity } = form;
  const typed = Math.round(Number.parseFloat(String(value).replace(",", ".")));
  const nearest = Math.min(maximum, Math.max(minimum, typed));
  return Number.isSafeInteger(nearest) && nearest !== value
    ? [setting(project, path, nearest)]
    : [];
};

const shortened: Source = (project, { path }) => {
  const value = valueAt(project, path);
  const most = formsOf(nodeOf(project, path)).find((form) => form.maxLength)?.maxLength ?? Infinity;
  if (typeof value !== "string" || [...value].length <= most) return [];
  const cut = setting(project, path, [...value].slice(0, most).join(""), true);
  return [{ ...cut, label: `Keep the first ${most} characters` }];
};

/** A range needs both of its ends, and a pair both of its pictures. */
const completed: Source = (project, { path, isError }) => {
  const table = valueAt(project, path);
  if (!isError || !isTable(table) || isHeading(path)) return [];
  const found: Candidate[] = [];
  for (const [key, node] of keysAt(valuesOf(project), path)) {
    const isEnd = key === "from" || key === "to";
    const lacksPicture = path.includes("pictures") && key !== "prompt" && !(key in table);
    const value = isEnd ? Object.values(table)[0] : lacksPicture && choicesOf(node)[0];
    if (value && value !== table[key]) found.push(setting(project, [...path, key], value));
  }
  return found;
};

const keepingAccents: Source = (project, { code, path }) =>
  code === "script" && takesKey(valueAt(project, path.slice(0, 2)), "accents")
    ? [
        {
          ...setting(project, [...path.slice(0, 2), "accents"], "keep"),
          label: "Keep accents in the grid",
        },
      ]
    : [];

const asCrissCross: Source = (project, { code, path }) => {
  const style = [...path.slice(0, 2), "style"];
  const [candidate] = clearing(project, style, "Make a criss-cross instead");
  if (candidate && code === "words-do-not-fit") return [{ ...candidate, isDrastic: true }];
  if (!candidate || code !== "no-bank" || path.at(-1) !== "style") return [];
  const done =
    "The crossword is now a criss-cross, since our clues for newspaper grids are only in English.";
  return [{ ...candidate, done }];
};

const SOURCES = [
  asCrissCross,
  keepingAccents,
  offered,
  withoutCharacter,
  forList,
  forArt,
  nearestNumber,
  shortened,
  completed,
];

export const specificCandidates: Source = (project, fault) =>
  SOURCES.flatMap((source) => source(project, fault));
