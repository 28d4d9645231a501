import { isSame, type Path, type Project } from "../../types";
import { putBack, sectionsOf, setAside, valueAt } from "../project";

export type Rule = (before: Project, after: Project) => Project;

export function differs(before: Project, after: Project, path: Path): boolean {
  return !isSame(valueAt(before, path), valueAt(after, path));
}

export function inEachSection(
  rule: (before: Project, after: Project, path: Path) => Project,
): Rule {
  return (before, after) => {
    const isSameList = sectionsOf(before).length === sectionsOf(after).length;
    const step = (project: Project, _: unknown, index: number): Project =>
      rule(isSameList ? before : project, project, ["section", index]);
    return sectionsOf(after).reduce(step, after);
  };
}

/** Sets keys aside while something holds, and puts them back when it ends. */
export function asideWhile(
  holds: (project: Project) => boolean,
  tag: string,
  paths: (project: Project) => Path[],
): Rule {
  return (before, after) => {
    if (holds(before) === holds(after)) return after;
    const move = holds(after) ? setAside : putBack;
    return paths(after).reduce((project, path) => move(project, path, tag), after);
  };
}
