/** Lists the changes that might mend a fault, the gentlest first. None is offered before it is tried. */

import { catalogue } from "../engine/library";
import { keysPathOf, withListKeys, withListText, withTidiedList } from "../lists/places";
import { oneOnEachLine } from "../lists/tidying";
import { textOf, textsIn } from "../spec/files";
import { choiceLabel, keyLabel, kindName, sectionLabel, shownValue } from "../spec/labels";
import { withClass } from "../spec/names";
import {
  type Change,
  choiceAt,
  isHeading,
  sectionsOf,
  setAside,
  valueAt,
  valuesOf,
  withoutItem,
  withValue,
  withValues,
} from "../spec/project";
import { choicesOf, exampleOf, formsOf, keysAt, keysOfKind, kindOf, nodeAt } from "../spec/schema";
import { withKind } from "../spec/switches";
import {
  asList,
  asTable,
  type Fault,
  isTable,
  type Outcome,
  type Path,
  type Project,
  type Table,
  type Value,
} from "../types";
import { withFittedArt } from "./art";

export interface Candidate {
  /** What its button says. */
  label: string;
  /** What is said once it has been done unasked. */
  done: string;
  path: Path;
  change: (
    project: Project,
    build: (project: Project) => Promise<Outcome>,
  ) => Project | Promise<Project>;
  /** Whether it takes away something that the user wrote or came for, so that they must ask for it. */
  isDrastic: boolean;
}

/** These hold what the user brought, or chose before all else. */
const DRASTIC_KEYS = [
  "words",
  "given",
  "trail",
  "roster",
  "pupils",
  "printer",
  "insert",
  "cover",
  "worksheet",
  "count",
  "avoid",
  "copies",
];
/** Without these the book would be another one. */
const FIXED_KEYS = ["kind", "seed", "format", "language", "volume", "file"];
/** Keys that make room or lift a limit, where the fault names none. */
const USUAL_SUSPECTS = [
  "per_page",
  "size",
  "level",
  "age",
  "mix",
  "symbols",
  "variant",
  "grid",
  "shape",
  "reveal",
];
const ELSEWHERE = [
  "solutions.per_page",
  "solutions.style",
  "page.sized_for",
  "page.margin",
  "page.frame",
  "page.orientation",
  "worksheet.per_sheet",
  "print.booklet",
  "print.bleed",
  "print.binding",
  "print.paper",
  "page.single_sided",
  "style.colour",
  "style.font",
  "style.theme",
];
const WORDS_PER_PUZZLE = [20, 12, 6];

function isDrastic(project: Project, path: Path): boolean {
  const value = valueAt(project, path);
  const forms = formsOf(nodeAt(valuesOf(project), path) ?? {});
  const isWritten = typeof value !== "boolean" && forms.some((form) => form.maxLength);
  const isOwn = textsIn(value).some((text) => text in project.files) || "text" in asTable(value);
  const isPageSize = path.join() === "page,size";
  return isWritten || isOwn || isPageSize || DRASTIC_KEYS.includes(String(path.at(-1)));
}

function named(project: Project, path: Path): string {
  const isOneOfMany = path[0] === "section" && sectionsOf(project).length > 1;
  const within = isOneOfMany ? ` in section ${Number(path[1]) + 1}` : "";
  return `“${keyLabel(project, path)}”${within}`;
}

function setting(project: Project, path: Path, value: Value): Candidate {
  const shown = typeof value === "object" ? shownValue(value) : choiceLabel(path.at(-1), value);
  return {
    label: `Set ${named(project, path)} to ${shown}`,
    done: `${named(project, path)} is now ${shown}.`,
    path,
    change: (current) => withValue(setAside(current, path), path, value),
    isDrastic: false,
  };
}

function clearing(project: Project, path: Path): Candidate[] {
  const value = valueAt(project, path);
  if (value === undefined || FIXED_KEYS.includes(String(path.at(-1)))) return [];
  const name = named(project, path);
  const node = nodeAt(valuesOf(project), path);
  const hasDefault = node?.default !== undefined || node?.["x-default"] !== undefined;
  const [label, done] =
    value === true
      ? [`Turn off ${name}`, `${name} is now off.`]
      : hasDefault
        ? [`Reset ${name}`, `${name} was reset.`]
        : [`Clear ${name}`, `${name} was cleared.`];
  return [
    {
      label,
      done,
      path,
      change: (current) => setAside(current, path),
      isDrastic: isDrastic(project, path),
    },
  ];
}

function asking(label: string, path: Path, change: Candidate["change"]): Candidate {
  return { label, done: "", path, change, isDrastic: true };
}

function withinLimits(project: Project, path: Path): Candidate[] {
  const value = valueAt(project, path);
  const found: Candidate[] = [];
  for (const { minimum = -Infinity, maximum = Infinity, maxLength = Infinity, type } of formsOf(
    nodeAt(valuesOf(project), path) ?? {},
  )) {
    const number = Number.parseFloat(String(value).replace(",", "."));
    const nearest = Math.min(maximum, Math.max(minimum, Math.round(number)));
    if (type === "integer" && Number.isSafeInteger(nearest) && nearest !== value)
      found.push(setting(project, path, nearest));
    if (typeof value !== "string" || [...value].length <= maxLength) continue;
    const cut = [...value].slice(0, maxLength).join("");
    found.push({
      ...setting(project, path, cut),
      label: `Keep the first ${maxLength} characters`,
      isDrastic: true,
    });
  }
  return found;
}

function withoutCharacter(project: Project, { message, path, file }: Fault): Candidate[] {
  const code = /U\+([\dA-F]+)/.exec(message)?.[1];
  const text = file ? textOf(project, file) : valueAt(project, path);
  if (!code || typeof text !== "string") return [];
  const unwanted = new RegExp(
    `\\u{${code}}|\\p{Extended_Pictographic}(?<![©®™])|\\u200d|\\ufe0f`,
    "gu",
  );
  const cleaned = text.replace(unwanted, "");
  const change: Change = (current) =>
    file
      ? withListText(current, file, cleaned)
      : withValue(current, path, cleaned.trim() || undefined);
  return [asking("Remove the characters that cannot be printed", path, change)];
}

/** Returns the changes to how a list is read. */
function forList(project: Project, fault: Fault): Candidate[] {
  const path = keysPathOf(project, fault.path);
  if (!path) return [];
  const reading = (label: string, keys: Table): Candidate =>
    asking(label, path, (current) => withListKeys(current, path, keys));
  if (fault.code === "encoding") {
    return [
      {
        ...reading("Read it as a Windows file", { encoding: "windows-1252" }),
        path: [...path, "encoding"],
        isDrastic: false,
        done: "The file was read as Western European text. Check its accents.",
      },
    ];
  }
  const found =
    fault.code === "hidden-rows"
      ? [reading("Leave out the hidden rows", { hidden_rows: false })]
      : [];
  const split = oneOnEachLine(textOf(project, fault.file ?? "") ?? "");
  if (split && fault.isError) {
    found.push(
      asking("Put each on a line of its own", path, (current) =>
        withTidiedList(current, path, split),
      ),
    );
  }
  if (fault.line && fault.file && fault.isError) {
    const skip_rows = [...asList(valueAt(project, [...path, "skip_rows"])), fault.line];
    found.push(reading(`Leave out row ${fault.line}`, { skip_rows }));
  }
  if (path[0] === "worksheet" && fault.isError)
    found.push(asking("Use the sample class for now", path, (current) => withClass(current, null)));
  return found;
}

function forArt(project: Project, { path, code }: Fault): Candidate[] {
  const art = valueAt(project, path);
  if (
    !["proportions", "low-resolution"].includes(code) ||
    !/^cover,(front|back)$/.test(path.join())
  )
    return [];
  const fit: Candidate["change"] = async (current, build) => {
    const pixels = (
      await build(withValues(current, ["cover"], { front: undefined, back: undefined }))
    ).outline?.coverArt;
    return pixels ? withFittedArt(current, path, pixels) : current;
  };
  const shrink: Change = (current) =>
    withValue(withValue(current, path), ["cover", "picture"], art);
  return [
    asking("Enlarge and crop the picture to fit (a small one will print blurred)", path, fit),
    ...(path[1] === "front" ? [asking("Put the picture under the title", path, shrink)] : []),
  ];
}

/** A table such as a range needs all of its keys, so a missing one gets its example. */
function completions(project: Project, path: Path): Candidate[] {
  if (!isTable(valueAt(project, path)) || isHeading(path)) return [];
  const keys = keysAt(valuesOf(project), path).filter(([key]) =>
    ["from", "to", "start", "finish"].includes(key),
  );
  const given = Object.values(asTable(valueAt(project, path)))[0];
  return keys.flatMap(([key, node]) => {
    const value = key === "from" || key === "to" ? given : exampleOf(node);
    return value === undefined || valueAt(project, [...path, key]) === value
      ? []
      : [setting(project, [...path, key], value)];
  });
}

/** Returns the other choices of a key, the nearest first. */
function otherChoices(project: Project, path: Path): Candidate[] {
  const choices = choicesOf(nodeAt(valuesOf(project), path) ?? {});
  const value = choiceAt(project, path);
  const index = choices.indexOf((isTable(value) ? value.to : value) as string);
  if (index < 0) return [];
  const nearest = [
    ...choices.slice(0, index).reverse(),
    ...choices.slice(index + 1, path.at(-1) === "per_page" ? 0 : undefined),
  ];
  return nearest.map((choice) => setting(project, path, choice));
}

function forSection(project: Project, section: Path): Candidate[] {
  const table = asTable(valueAt(project, section));
  const at = (key: string): Path => [...section, key];
  const hasKey = (key: string): boolean => keysOfKind(kindOf(table)).some(([name]) => name === key);
  const keys = [...new Set([...USUAL_SUSPECTS, ...Object.keys(table)])].filter(
    (key) => key !== "words",
  );
  const fewerWords = hasKey("words_per_puzzle") ? WORDS_PER_PUZZLE : [];
  return [
    ...otherChoices(project, at("per_page")),
    ...otherChoices(project, at("level")),
    ...fewerWords.map((count) => ({
      ...setting(project, at("words_per_puzzle"), count),
      isDrastic: table.words !== undefined && !("topic" in asTable(table.words)),
    })),
    ...keys.flatMap((key) => clearing(project, at(key))),
  ];
}

/** Returns what is left when nothing gentler works. */
function lastResorts(project: Project, { path }: Fault): Candidate[] {
  const [list, index] = path;
  if (typeof index !== "number") return [];
  const item = path.slice(0, 2);
  const remove: Change = (current) => withoutItem(current, String(list), index);
  if (list !== "section") return [asking("Remove this page", item, remove)];
  const { count, words } = asTable(valueAt(project, item));
  const kinds = catalogue().kinds.filter(
    ({ name }) =>
      words &&
      name !== kindOf(valueAt(project, item)) &&
      keysOfKind(name).some(([key]) => key === "words"),
  );
  const halves = [2, 4, 10]
    .filter((part) => Number(count) > part)
    .map((part) => Math.floor(Number(count) / part));
  return [
    ...halves.map((fewer) => ({ ...setting(project, [...item, "count"], fewer), isDrastic: true })),
    ...kinds.map(({ name }) =>
      asking(`Use these words for: ${kindName(name)}`, item, (current) =>
        withKind(current, index, name),
      ),
    ),
    ...clearing(project, [...item, "words"]).map((one) => ({
      ...one,
      label: "Use ready-made words for now",
    })),
    ...(sectionsOf(project).length > 1
      ? [asking(`Remove the section “${sectionLabel(project, index)}”`, item, remove)]
      : []),
  ];
}

/** Returns the key at fault, and the keys that hold it. */
function ownPaths({ path }: Fault): Path[] {
  const all = path.map((_, index) => path.slice(0, path.length - index));
  return all.filter(
    (one) => typeof one.at(-1) === "string" && !isHeading(one) && !one.includes("words", 1),
  );
}

/** Returns the keys beside the fault that its message names. */
function namedPaths({ path, message, help }: Fault): Path[] {
  const table = path.slice(0, typeof path[1] === "number" ? 2 : 1);
  const names = [...`${message} ${help}`.matchAll(/`(\w+)`/g)].map(([, name]) => String(name));
  return names.filter((name) => name !== "words").map((name) => [...table, name]);
}

export function candidatesFor(project: Project, fault: Fault): Candidate[] {
  const { path, offer } = fault;
  const specific = [
    ...(offer ? [setting(project, offer.path, offer.value)] : []),
    ...(fault.code === "missing-character" ? withoutCharacter(project, fault) : []),
    ...forList(project, fault),
    ...forArt(project, fault),
  ];
  const own = [...ownPaths(fault), ...namedPaths(fault)].flatMap((one) => clearing(project, one));
  const elsewhere = ELSEWHERE.flatMap((dotted) => clearing(project, dotted.split(".")));
  const inSection = path[0] === "section" && path.length > 1;
  if (
    !fault.isError &&
    path.includes("words", 1) &&
    ["unused-key", "lists-repeated"].includes(fault.code)
  ) {
    const label = "Make one puzzle for each list";
    return clearing(project, [...path.slice(0, 2), "count"]).map((one) => ({ ...one, label }));
  }
  if (!fault.isError) {
    const mayHelp =
      inSection && !fault.file
        ? [
            ...otherChoices(project, [...path.slice(0, 2), "per_page"]),
            ...clearing(project, ["page", "sized_for"]),
          ]
        : [];
    return [
      ...specific,
      ...own.filter((one) => fault.code === "unused-key" || !one.isDrastic),
      ...mayHelp,
    ];
  }
  const sections = inSection
    ? [path.slice(0, 2)]
    : sectionsOf(project)
        .slice(0, 8)
        .map((_, index) => ["section", index]);
  const nearby =
    inSection || path.length === 0 ? [] : Object.keys(asTable(valueAt(project, path.slice(0, 1))));
  const inSections = sections.flatMap((section) => forSection(project, section));
  const general = [
    ...completions(project, path),
    ...(/^(level|per_page)$/.test(String(path.at(-1))) && fault.code !== "unknown-value"
      ? otherChoices(project, path)
      : []),
    ...own,
    ...(inSection
      ? [...inSections, ...elsewhere]
      : [
          ...nearby.flatMap((key) => clearing(project, [String(path[0]), key])),
          ...elsewhere,
          ...inSections,
        ]),
    ...(path.length > 0 && !inSection ? clearing(project, path.slice(0, 1)) : []),
    ...clearing(project, ["page", "size"]),
  ];
  const gentleFirst = general.toSorted(
    (one, other) =>
      Number(one.isDrastic && !own.includes(one)) - Number(other.isDrastic && !own.includes(other)),
  );
  return [
    ...specific,
    ...withinLimits(project, path),
    ...gentleFirst,
    ...lastResorts(project, fault),
  ];
}
