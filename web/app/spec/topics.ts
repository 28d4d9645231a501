/** Finds built-in topics, and writes them as lists that can be edited. */

import type { Topic } from "../types";
import { capitalised } from "./labels";

const SET_LABELS: Record<string, string> = {
  adults: "All topics for adults",
  children: "All topics for children",
  holidays: "All holidays",
  everyday: "Everyday life",
  valentines: "Valentine’s Day",
};

/** Returns a text in small letters, without accents, spaces or signs. */
export function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

export const setLabel = (set: string): string => SET_LABELS[set] ?? capitalised(set);

/** Returns the topics that a name in a spec stands for. A set comes before a topic of its name. */
export function topicsCalled(all: Topic[], name: string): Topic[] {
  const wanted = plain(name);
  const inSet = all.filter(({ set, group }) => set === wanted || group === wanted);
  if (inSet.length > 0) return inSet;
  return all.filter((topic) => plain(topic.name) === wanted || plain(topic.title) === wanted);
}

export function topicLabel(all: Topic[], name: string): string {
  const [first] = topicsCalled(all, name);
  const isSet = first?.set === plain(name) || first?.group === plain(name);
  return first && !isSet ? first.title : setLabel(name);
}

export interface Match {
  topic: Topic;
  /** The word that matches, if its title and its set do not. */
  word?: string;
}

/** The whole name of a set finds just that set. Otherwise titles that match come before words that do. */
export function search(all: Topic[], typed: string): Match[] {
  const wanted = plain(typed);
  const matches = matching(all, wanted);
  const stem = wanted.replace(/(?<=...)(ing|ers?|e?s)$/, "");
  return matches.length > 0 ? matches : matching(all, stem);
}

function matching(all: Topic[], wanted: string): Match[] {
  const inSet = all.filter(({ set }) => plain(setLabel(set)) === wanted);
  if (inSet.length > 0) return inSet.map((topic) => ({ topic }));
  const byTitle: Match[] = [];
  const byWord: Match[] = [];
  for (const topic of all) {
    const names = [topic.title, topic.name, setLabel(topic.set)];
    const startsWell = (text: string): boolean =>
      [text, ...text.split(/[ -]/)].some((part) => plain(part).startsWith(wanted));
    if (names.some(startsWell)) {
      byTitle.push({ topic });
      continue;
    }
    const word = topic.words.find(({ text }) => startsWell(text))?.text;
    if (word) byWord.push({ topic, word });
  }
  return [...byTitle, ...byWord];
}

/** Writes topics as a table with tabs, which a spreadsheet and the list editor both read. */
export function tabbedTopics(topics: Topic[]): string {
  const rows = topics.flatMap(({ title, words }) =>
    words.map(({ text, clue }) => `${title}\t${text}\t${clue}`),
  );
  return ["List\tWord\tClue", ...rows, ""].join("\n");
}
