/** Changes what follows from a change, so that the settings stay in step with each other. */

import type { Project } from "../../types";
import { headlineFollowsTitle } from "./cover";
import { PRINTING_RULES } from "./printing";
import { SECTION_RULES } from "./sections";
import { tablesStayInStep } from "./timesTables";
import { withWording } from "./wording";
import { WORKSHEET_RULES } from "./worksheets";

const RULES = [
  ...SECTION_RULES,
  tablesStayInStep,
  ...WORKSHEET_RULES,
  ...PRINTING_RULES,
  withWording,
  headlineFollowsTitle,
];

export function withConsequences(before: Project, after: Project): Project {
  return RULES.reduce((project, rule) => rule(before, project), after);
}
