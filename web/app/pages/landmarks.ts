/** What the app calls files and the parts of a book, and where each part begins. */

import { keyLabel, sectionLabel } from "../spec/labels";
import { isWorksheet, parsePath, sectionsOf, valueAt } from "../spec/project";
import { takesKey } from "../spec/schema";
import type { Outline, Path, Project, Role } from "../types";

export interface Landmark {
  label: string;
  role: Role;
  page: number;
}

export function fileLabel(project: Project, role: Role): string {
  const book = isWorksheet(project) ? "Worksheets" : "Inside pages";
  const hasCalls = sectionsOf(project).some((section) => takesKey(section, "cards"));
  const answers = hasCalls ? "Answer key and caller's list" : "Answer key";
  return { book, answers, cover: "Cover", proof: "Cover with guide lines" }[role];
}

export function partLabel(project: Project, path: Path): string {
  const [table, key] = path;
  if (table === "section") return sectionLabel(project, Number(key));
  if (table === "insert")
    return String(valueAt(project, [...path, "title"]) ?? `Your page ${Number(key) + 1}`);
  const names: Record<string, string> = {
    book: "Title page",
    solutions: "Answer key",
    worksheet: "Title",
    cover: key === "front" ? "Front cover" : "Back cover",
  };
  return names[String(table)] ?? keyLabel(project, path);
}

export function landmarksOf(project: Project, { files, puzzles, weeks }: Outline): Landmark[] {
  const firstPages = new Map<string, number>();
  const note = (key: string, page: number): unknown =>
    firstPages.has(key) || firstPages.set(key, page);
  for (const { key, page } of files[0]?.regions ?? []) {
    if (!key.startsWith("worksheet")) note(key.replace(/^(section\.\d+).*/, "$1"), page);
  }
  // A section that shares its pages with the one before has no region of its own.
  for (const { section, page } of puzzles) note(`section.${section}`, page);
  const parts = [...firstPages].map(
    ([key, page]): Landmark => ({
      label: `${partLabel(project, parsePath(key))}, page ${page}`,
      role: "book",
      page,
    }),
  );
  const byWeek = weeks.map(
    ({ name, pages: [page] }): Landmark => ({ label: `${name}, page ${page}`, role: "book", page }),
  );
  const whole = (role: Role): Landmark[] =>
    files.some((file) => file.role === role)
      ? [{ label: fileLabel(project, role), role, page: 1 }]
      : [];
  return [
    ...whole("cover"),
    ...(weeks.length > 1 ? byWeek : parts.sort((one, other) => one.page - other.page)),
    ...whole("answers"),
    ...whole("proof"),
  ];
}
