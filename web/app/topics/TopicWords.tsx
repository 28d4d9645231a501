/** The words and the clues of one built-in topic. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../spec/labels";
import { tabbedTopics } from "../spec/topics";
import type { Topic } from "../types";

interface Props {
  topic: Topic;
  edit?: { label: string; run: (topic: Topic) => void };
}

export function TopicWords({ topic, edit }: Props): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(tabbedTopics([topic]));
      setOutcome("Copied, ready to paste into a spreadsheet.");
    } catch {
      setOutcome("This browser did not allow it. Select the words, and copy them yourself.");
    }
  };
  return (
    <section class="topic-words" aria-label="The topic's words">
      <h3>
        {topic.title} <span class="hint">{counted(topic.words.length, "word")}</span>
      </h3>
      <div class="buttons">
        {edit && (
          <button type="button" onClick={() => edit.run(topic)}>
            {edit.label}
          </button>
        )}
        <button type="button" onClick={copy}>
          Copy
        </button>
        <span class="hint" role="status">
          {outcome}
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="scroller" tabIndex={0}>
        <table>
          <tbody>
            {topic.words.map(({ text, clue }) => (
              <tr key={text}>
                <th scope="row">{text}</th>
                <td>{clue}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
