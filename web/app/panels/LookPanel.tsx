import type { JSX } from "preact";
import { useSetting } from "../book/context";
import { ChoiceSetting, FlagSetting } from "../controls/settings";
import { THEMES } from "../spec/answers";
import { choicesOf } from "../spec/schema";

export function LookPanel(): JSX.Element {
  const sets = choicesOf(useSetting(["style", "pictures"]).node).filter((name) => name in THEMES);
  return (
    <section class="card">
      <ChoiceSetting path={["style", "theme"]} />
      <FlagSetting path={["style", "colour"]} />
      <ChoiceSetting path={["page", "frame"]} />
      <ChoiceSetting
        path={["style", "pictures"]}
        choices={[false, ...sets]}
        labels={{ false: "No pictures" }}
        unset="Automatic"
        isSingle
      />
      <ChoiceSetting path={["style", "font"]} />
    </section>
  );
}
