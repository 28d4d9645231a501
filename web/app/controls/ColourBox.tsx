/** A colour, by its name, its code or the browser's picker. */

import type { AriaAttributes, JSX } from "preact";
import { useSetting } from "../book/context";
import type { Path } from "../types";
import { TextBox } from "./TextBox";

const HEX = /^#[\da-f]{6}$/i;

/** Reads any colour that CSS knows, such as "dark green" or "0b5d2e". Other text comes back as it is. */
function typedColour(text: string): string | undefined {
  const css = text.replace(/\s+(?=[a-z])|\s+$|^\s+/gi, "").replace(/^([\da-f]{3}){1,2}$/i, "#$&");
  const pen = document.createElement("canvas").getContext("2d");
  if (css === "") return undefined;
  if (!pen || !CSS.supports("color", css)) return text;
  pen.fillStyle = css;
  return HEX.test(pen.fillStyle) ? pen.fillStyle : text;
}

export function ColourBox({ path, aria }: { path: Path; aria: AriaAttributes }): JSX.Element {
  const { node, value, choose } = useSetting(path);
  return (
    <div class="row">
      <TextBox
        {...{ path, aria }}
        parse={typedColour}
        placeholder="For example: green, or 0b5d2e"
      />
      <input
        type="color"
        aria-label={`Pick: ${node.title}`}
        value={HEX.test(String(value)) ? String(value) : "#808080"}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
    </div>
  );
}
