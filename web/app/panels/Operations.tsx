/** What a calcudoku's cages may ask for. */

import type { JSX } from "preact";
import { ChoiceSetting } from "../controls/settings";
import type { Path } from "../types";

export function Operations({ path }: { path: Path }): JSX.Element {
  return (
    <ChoiceSetting
      path={path}
      hint="Choose one or more. With none, all that suit the age are used."
    />
  );
}
