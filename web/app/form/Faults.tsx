import type { JSX } from "preact";
import { faults } from "../edition";
import type { Fault, Path } from "../types";
import { inFormWords, sentence } from "./wording";

export function faultsWithin(path: Path): Fault[] {
  return faults.value.filter((fault) => path.every((step, at) => fault.path[at] === step));
}

export function FaultText({ fault }: { fault: Fault }): JSX.Element {
  const place = fault.file && fault.line ? `${fault.file}, line ${fault.line}: ` : "";
  return (
    <>
      <strong>{place + sentence(inFormWords(fault.message, fault.path))}</strong>{" "}
      {fault.help && sentence(inFormWords(fault.help, fault.path))}
    </>
  );
}

/** Those that stand at one field or heading. */
export function Faults({ path, id }: { path: Path; id?: string }): JSX.Element {
  const own = faultsWithin(path).filter((fault) => fault.path.length === path.length);
  return (
    <div id={id}>
      {own.slice(0, 5).map((fault) => (
        <p key={fault} class={fault.isError ? "fault error" : "fault"}>
          <FaultText fault={fault} />
        </p>
      ))}
    </div>
  );
}
