/** Which of the editor's panels is open, and how to get to a setting. */

import { signal } from "@preact/signals";
import { ABILITY_KEYS } from "../spec/names";
import { isHeading, isWorksheet, sectionsOf } from "../spec/project";
import { noteForTab, noteOfTab } from "../storage/visit";
import type { Path, Project } from "../types";

/** The tables that each panel holds, for a book and for worksheets. */
const BOOK_TABS = {
  Puzzles: ["section"],
  Book: ["book", "matter", "insert", "solutions"],
  Cover: ["cover"],
  Look: ["style"],
  Paper: ["page", "print"],
  Advanced: [],
};
const SHEET_TABS = {
  Puzzles: ["section"],
  Sheet: ["worksheet", "book", "solutions"],
  Class: [],
  Look: ["style"],
  Paper: ["page", "print"],
  Advanced: [],
};
const CLASS_KEYS = [
  "roster",
  "pupils",
  "only",
  "copies",
  "duplex",
  "per_sheet",
  "column",
  "leave_out",
  ...ABILITY_KEYS,
  "groups",
];

export type Tab = keyof typeof BOOK_TABS | keyof typeof SHEET_TABS;

export function tabsOf(project: Project): Tab[] {
  return Object.keys(isWorksheet(project) ? SHEET_TABS : BOOK_TABS) as Tab[];
}

export function tabOf(project: Project, [table, key]: Path): Tab {
  if (table === "worksheet" && CLASS_KEYS.includes(String(key))) return "Class";
  if (table === "worksheet" && (key === "words" || key === "activities")) return "Puzzles";
  if (table === "page" && key === "frame") return "Look";
  const tabs: Partial<Record<Tab, unknown[]>> = isWorksheet(project) ? SHEET_TABS : BOOK_TABS;
  return tabsOf(project).find((tab) => tabs[tab]?.includes(table)) ?? "Advanced";
}

const redrawn = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 30));

/** Returns the control of a key, or of the key that holds it. */
function controlOf(path: Path): HTMLElement | null {
  const found = document.querySelector<HTMLElement>(
    `.panel [data-path="${CSS.escape(path.join("."))}"]`,
  );
  const parent = path.slice(0, -1);
  return found ?? (isHeading(parent) ? null : controlOf(parent));
}

export class View {
  readonly tab = signal<Tab>("Puzzles");
  /** On a phone, the settings and the pages take turns. */
  readonly showsSettings = signal(false);
  readonly showsSpec = signal(false);
  /** For each list, the index of the table that is unfolded. */
  readonly unfolded = signal<Record<string, number>>({});
  /** The table that is unfolded under Advanced, as a path with dots. */
  readonly advanced = signal("");

  constructor(
    readonly id: string,
    project: Project,
  ) {
    // An unfolded section is so long that it would hide the others.
    this.unfold("section", sectionsOf(project).length > 1 ? -1 : 0);
    const [book, tab, spec] = noteOfTab("panel")?.split(" ") ?? [];
    if (book !== id) return;
    this.tab.value = tab as Tab;
    this.showsSettings.value = tab === "Class";
    this.showsSpec.value = spec === "true";
  }

  /** Says which panel a book will open with. */
  static startAt(id: string, tab: Tab, showsSpec = false): void {
    noteForTab("panel", `${id} ${tab} ${showsSpec}`);
  }

  open(tab: Tab, showsSpec = false): void {
    this.tab.value = tab;
    this.showsSpec.value = showsSpec;
    View.startAt(this.id, tab, showsSpec);
  }

  unfold(list: string, index: number): void {
    this.unfolded.value = { ...this.unfolded.value, [list]: index };
  }

  /** Opens whatever hides a setting: its panel, or else Advanced, or else the spec. */
  async reveal(
    project: Project,
    path: Path,
    tabs = [tabOf(project, path), "Advanced" as Tab],
  ): Promise<void> {
    const [table, index] = path;
    this.showsSettings.value = true;
    if (typeof index === "number") this.unfold(String(table), index);
    this.advanced.value = path.slice(0, typeof index === "number" ? 2 : 1).join(".");
    for (const tab of table === undefined ? [] : tabs) {
      this.open(tab);
      await redrawn();
      const control = controlOf(path);
      if (!control) continue;
      control.scrollIntoView({ block: isHeading(path) ? "start" : "center" });
      const box = control.querySelector<HTMLElement>("input[type=text], textarea");
      (isHeading(path)
        ? null
        : (box ?? control.querySelector<HTMLElement>("input, select, button"))
      )?.focus();
      control.animate({ backgroundColor: ["#ffe9a8", "transparent"] }, 1500);
      return;
    }
    this.open("Advanced", true);
  }
}
