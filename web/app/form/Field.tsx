import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Path } from "../types";
import { Aids } from "./Aids";
import { Faults, faultsWithin } from "./Faults";
import type { Control } from "./inputs";
import { ValueEditor } from "./ValueEditor";
import { inFormWords, nameOf } from "./wording";

/** One key with its label, its help and its faults. Only a key of a table at the top has a `path`. */
export function Field({ path, ...control }: Omit<Control, "aria"> & { path?: Path }): JSX.Element {
  const id = useId();
  const { name, node, value, onChange, trace } = control;
  const label = (node.title ?? nameOf(name)) + (node["x-unit"] ? ` (${node["x-unit"]})` : "");
  const usual =
    node["x-default"] && value === undefined ? ` If left alone: ${node["x-default"]}.` : "";
  const aria = {
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id}-faults ${id}-help`,
    "aria-invalid": path && faultsWithin(path).some((fault) => fault.isError) ? true : undefined,
  };
  const isTick = node.type === "boolean" && typeof node.default === "boolean";
  return (
    <div class="field" data-key={trace} data-path={path?.join(".")}>
      {isTick ? (
        <label class="check" id={`${id}-label`}>
          <input
            {...aria}
            type="checkbox"
            checked={(value ?? node.default) === true}
            onChange={({ currentTarget }) =>
              onChange(currentTarget.checked === node.default ? undefined : currentTarget.checked)
            }
          />
          {label}
        </label>
      ) : (
        <>
          <span class="label" id={`${id}-label`}>
            {label}
          </span>
          <ValueEditor {...control} aria={aria} />
          <Aids {...control} />
        </>
      )}
      {path ? <Faults path={path} id={`${id}-faults`} /> : <span id={`${id}-faults`} />}
      <p class="hint help" id={`${id}-help`}>
        {inFormWords((node.description ?? "") + usual, trace.split("."))}
      </p>
    </div>
  );
}
