import type { JSX } from "preact";
import { useSetting } from "../book/context";
import { ChoiceSetting, FlagSetting } from "../controls/settings";
import { Pictures } from "../pictures/Pictures";
import { THEMES } from "../spec/answers";
import { choicesOf } from "../spec/schema";

const LARGE_TYPES = [14, 16, 18, 20, 24];

export function LookPanel(): JSX.Element {
  const promised = useSetting(["page", "large_print"]).value;
  const sets = choicesOf(useSetting(["style", "pictures"]).node).filter((name) => name in THEMES);
  return (
    <section class="card">
      <ChoiceSetting path={["style", "theme"]} />
      <ChoiceSetting
        path={["page", "large_print"]}
        choices={[...new Set([...LARGE_TYPES, ...(promised ? [promised] : [])])]}
        labels={{
          ...Object.fromEntries([...LARGE_TYPES, promised].map((size) => [size, `${size} pt`])),
          true: "On",
        }}
        unset="Off"
        hint="Nothing that a solver reads will be smaller than this. The grids are sized to suit, so the puzzles may change."
      />
      {promised && (
        <FlagSetting
          path={["solutions", "large_print"]}
          hint="Turn this off for smaller answers, which leave more pages for puzzles."
        />
      )}
      <FlagSetting path={["style", "colour"]} />
      <ChoiceSetting path={["page", "frame"]} />
      <Pictures path={["page", "frame"]} isExtra />
      <ChoiceSetting
        path={["style", "pictures"]}
        choices={[false, ...sets]}
        labels={{ false: "No pictures" }}
        unset="Automatic"
        isSingle
      />
      <Pictures path={["style", "pictures"]} isExtra />
      <ChoiceSetting path={["style", "font"]} />
    </section>
  );
}
