/** A dialog for finding built-in topics, reading their words, and choosing, copying or editing them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBook } from "../book/context";
import { Dialog } from "../controls/Dialog";
import { Menu, Options, toggled } from "../controls/Options";
import { topics } from "../engine/library";
import { counted } from "../spec/labels";
import { languageOf } from "../spec/languages";
import { type Match, search, setLabel, topicsCalled } from "../spec/topics";
import type { Topic } from "../types";
import { TopicWords } from "./TopicWords";

const AGES = ["6", "7", "8", "9", "10", "11", "12"];
const GROUP_LABELS = { adults: "for adults", children: "for children", holidays: "holiday" };

/** The names of the topics and the sets that are ticked. */
export interface Selection {
  names: string[];
  onChange: (names: string[]) => void;
}

interface Props {
  /** At first it shows only what suits this age. */
  age: string | undefined;
  /** Without this, topics have no boxes to tick. */
  selection?: Selection;
  /** Without this, a topic's words cannot be made the user's own. */
  edit?: { label: string; run: (topic: Topic, age: string | undefined) => void };
  onClose: () => void;
}

function ageChoices(first: string | undefined): { value: string | undefined; label: string }[] {
  const others = first === undefined || [...AGES, "adult"].includes(first) ? [] : [first];
  return [
    { value: undefined, label: "For any age" },
    { value: "adult", label: "For adults" },
    ...[...AGES, ...others].map((value) => ({ value, label: `For age ${value}` })),
  ];
}

function bySet(matches: Match[]): Match[][] {
  const sets = new Map<string, Match[]>();
  for (const match of matches) {
    const key = `${match.topic.group} ${match.topic.set}`;
    sets.set(key, [...(sets.get(key) ?? []), match]);
  }
  return [...sets.values()];
}

interface SetProps {
  matches: Match[];
  /** Whether these are all of the set's topics, so that it can be ticked as a whole. */
  isWhole: boolean;
  selection?: Selection;
  shown: Topic | undefined;
  onShow: (topic: Topic) => void;
}

function TopicSet({ matches, isWhole, selection, shown, onShow }: SetProps): JSX.Element {
  const all = matches.map(({ topic }) => topic);
  const { set, group } = all[0] as Topic;
  const names = selection?.names ?? [];
  const namesOf = (topic: Topic): string[] =>
    names.filter((name) => topicsCalled([topic], name).length > 0);
  const wholeSet = topics(languageOf(useBook().project)).filter(
    (topic) => topic.set === set && topic.group === group,
  );
  const toggleTopic = (topic: Topic): void => {
    onShow(topic);
    const own = namesOf(topic);
    const rest = names.filter((name) => !own.includes(name));
    // A set that loses one topic is written out.
    const siblings = own.includes(set) ? wholeSet.filter(({ name }) => name !== topic.name) : [];
    selection?.onChange(
      own.length > 0 ? [...rest, ...siblings.map(({ name }) => name)] : [...names, topic.name],
    );
  };
  const toggleSet = (): void => {
    const rest = names.filter((name) => !all.some((topic) => topic.name === name));
    selection?.onChange(toggled(rest, set));
  };
  return (
    <section>
      <div class="row">
        <h3 class="grow">
          {setLabel(set)} <span class="hint">{GROUP_LABELS[group]}</span>
        </h3>
        {selection && isWhole && (
          <label class="check small">
            <input
              type="checkbox"
              aria-label={`The whole set ${setLabel(set)}, ${GROUP_LABELS[group]}`}
              checked={names.includes(set)}
              onChange={toggleSet}
            />
            {all.length > 1 ? `All ${all.length}` : "Whole set"}
          </label>
        )}
      </div>
      <ul>
        {matches.map(({ topic, word }) => (
          <li key={topic.name} class="row">
            {selection && (
              <input
                type="checkbox"
                aria-label={topic.title}
                checked={namesOf(topic).length > 0}
                disabled={names.includes(group)}
                onChange={() => toggleTopic(topic)}
              />
            )}
            <button
              type="button"
              class="quiet grow"
              aria-current={topic.name === shown?.name}
              onClick={() => onShow(topic)}
            >
              {topic.title} {word && <span class="hint">has “{word}”</span>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TopicPicker({ age: firstAge, selection, edit, onClose }: Props): JSX.Element {
  const language = languageOf(useBook().project);
  const [age, setAge] = useState(topics(language, firstAge).length > 0 ? firstAge : undefined);
  const [typed, setTyped] = useState("");
  const [shownName, setShownName] = useState("");
  const all = topics(language, age);
  const sets = [...new Set(all.map((topic) => topic.set))];
  const matches = search(all, typed);
  const shown = (matches.find(({ topic }) => topic.name === shownName) ?? matches[0])?.topic;
  const chosen = new Set(selection?.names.flatMap((name) => topicsCalled(all, name)));
  return (
    <Dialog title="Ready-made topics" isWide onClose={onClose}>
      <div class="row finding">
        <input
          type="text"
          aria-label="Search the topics"
          placeholder="Search for a topic or a word"
          autocomplete="off"
          autofocus={matchMedia("(hover: hover)").matches}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Menu
          aria={{ "aria-label": "Show topics" }}
          options={ageChoices(firstAge)}
          chosen={[age]}
          onPick={setAge}
        />
      </div>
      <div class="set-names">
        <Options
          aria={{ "aria-label": "Show a set" }}
          options={sets.map((set) => ({ value: setLabel(set), label: setLabel(set) }))}
          chosen={[typed]}
          onPick={(label) => setTyped(label === typed ? "" : label)}
        />
      </div>
      <div class="picker">
        <div class="sets">
          {bySet(matches).map((set) => (
            <TopicSet
              key={set[0]?.topic.name}
              matches={set}
              isWhole={typed.trim() === "" || set.length === countIn(all, set[0]?.topic)}
              onShow={({ name }) => setShownName(name)}
              {...{ selection, shown }}
            />
          ))}
          {!shown && (
            <p class="hint">
              No topic {age && "for this age "}has “{typed}”. Try a shorter word
              {age && ", or any age"}.
            </p>
          )}
        </div>
        {shown && (
          <TopicWords
            key={shown.name}
            topic={shown}
            edit={edit && { ...edit, run: (topic) => edit.run(topic, age) }}
          />
        )}
      </div>
      <div class="row">
        <p class="hint grow" role="status">
          {counted(matches.length, "topic")} shown
          {selection && (chosen.size > 0 ? `, ${chosen.size} chosen` : ". Check the ones you want")}
          .
        </p>
        {selection && (
          <button type="button" class="primary" onClick={onClose}>
            Done
          </button>
        )}
      </div>
    </Dialog>
  );
}

function countIn(all: Topic[], sibling: Topic | undefined): number {
  return all.filter(({ set, group }) => set === sibling?.set && group === sibling.group).length;
}
