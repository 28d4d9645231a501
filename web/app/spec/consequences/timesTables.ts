import { asList, asTable, type Project, type Table } from "../../types";
import { isWorksheet, sectionsOf, withValue } from "../project";
import type { Rule } from "./rule";

const MIN_TABLE = 2;
const MAX_TABLE = 25;

type Way = "count_by" | "times";

function wayOf(section: Table | undefined): Way {
  return "count_by" in asTable(section?.trail) ? "count_by" : "times";
}

/** Returns the one table that a section counts through or asks about. */
function tableOf(section: Table | undefined): number | undefined {
  const [table, other] = asList(asTable(section?.trail)[wayOf(section)]);
  return typeof table === "number" && other === undefined ? table : undefined;
}

/** A count keeps its number of steps. */
function withEndScaled(project: Project, index: number, from: number, to: number): Project {
  const { start, end } = asTable(sectionsOf(project)[index]?.trail);
  const steps = Number(end) / from;
  const isWholeTable = start === undefined && Number.isInteger(steps);
  return isWholeTable
    ? withValue(project, ["section", index, "trail", "end"], steps * to)
    : project;
}

export const tablesStayInStep: Rule = (before, after) => {
  const [old, now] = [sectionsOf(before), sectionsOf(after)];
  const [changed, another] = [...now.keys()].filter(
    (index) => tableOf(now[index]) !== tableOf(old[index]),
  );
  // If several changed, sections were moved or removed.
  if (changed === undefined || another !== undefined || old.length !== now.length) return after;
  const [from, to] = [tableOf(old[changed]), tableOf(now[changed])];
  if (!from || !to || wayOf(old[changed]) !== wayOf(now[changed])) return after;

  let next = withEndScaled(after, changed, from, to);
  if (!isWorksheet(after) || to < MIN_TABLE || to > MAX_TABLE) return next;
  for (const [index, section] of old.entries()) {
    if (tableOf(section) !== from || wayOf(section) === wayOf(old[changed])) continue;
    next = withValue(next, ["section", index, "trail", wayOf(section)], to);
    next = withEndScaled(next, index, from, to);
  }
  return next;
};
