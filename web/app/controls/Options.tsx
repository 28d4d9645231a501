/** A row of buttons to choose from. It is one stop for the Tab key, and the arrow keys move within it. */

import type { AriaAttributes, JSX } from "preact";

export interface Option<Choice> {
  value: Choice;
  label: string;
  picture?: string;
  /** Options of one group stand together, under its name. */
  group?: string;
  about?: string;
}

interface Props<Choice> {
  options: Option<Choice>[];
  chosen: Choice[];
  onPick: (choice: Choice) => void;
  aria: AriaAttributes;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function onKeyDown(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  if (!step) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

export function toggled<Choice>(chosen: Choice[], choice: Choice): Choice[] {
  return chosen.includes(choice) ? chosen.filter((one) => one !== choice) : [...chosen, choice];
}

export function Options<Choice>({ options, chosen, onPick, aria }: Props<Choice>): JSX.Element {
  const hasPictures = options.some((option) => option.picture);
  const stop = options.find((option) => chosen.includes(option.value)) ?? options[0];
  const { "aria-invalid": _, ...named } = aria;
  const button = (option: Option<Choice>): JSX.Element => (
    <button
      key={option.label}
      type="button"
      title={option.about}
      tabIndex={option === stop ? 0 : -1}
      aria-pressed={chosen.includes(option.value)}
      onClick={() => onPick(option.value)}
    >
      {hasPictures && (
        <span class="shot">{option.picture && <img src={option.picture} alt="" />}</span>
      )}
      {option.label}
    </button>
  );
  const style = hasPictures ? "tiles" : "chips";
  const groups = [...new Set(options.flatMap((option) => option.group ?? []))];
  const group = (name: string): JSX.Element => (
    <div key={name}>
      <p class="hint">{name}</p>
      <div class={style}>{options.filter((option) => option.group === name).map(button)}</div>
    </div>
  );
  const isGrouped = groups.length > 0;
  return (
    <div {...named} role="toolbar" class={isGrouped ? "groups" : style} onKeyDown={onKeyDown}>
      {isGrouped ? groups.map(group) : options.map(button)}
    </div>
  );
}

export function Menu<Choice>({ options, chosen, onPick, aria }: Props<Choice>): JSX.Element {
  const index = options.findIndex((option) => chosen.includes(option.value));
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const option = options[Number(currentTarget.value)];
    if (option) onPick(option.value);
  };
  return (
    <select {...aria} value={index} onChange={onChange}>
      {index < 0 && <option value={-1}>Something else</option>}
      {options.map((option, own) => (
        <option key={option.label} value={own}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
