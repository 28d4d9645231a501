/** Makes a book from the answers to a few questions. */

import { catalogue, topics } from "../engine/library";
import type { Outcome, Project, Table, Value } from "../types";
import { withConsequences } from "./consequences";
import { counted, kindName } from "./labels";
import { baseLanguage } from "./languages";
import { fittedToPages, type PageCounter } from "./pageCount";
import { valueAt, withValue } from "./project";
import { pictureKeyOf, takesKey } from "./schema";
import { fromTables } from "./starts";
import { withShuffledTopics } from "./switches";
import { topicsCalled } from "./topics";

interface Reader {
  label: string;
  theme: string;
  cover: string;
  age?: string;
  level?: Table;
}

export const READERS = {
  small: { label: "Ages 4 to 6", theme: "kids", cover: "bold", age: "4-6" },
  early: { label: "Ages 4 to 8", theme: "kids", cover: "bold", age: "4-8" },
  young: { label: "Ages 7 to 9", theme: "kids", cover: "bold", age: "7-9" },
  older: { label: "Ages 10 to 12", theme: "kids", cover: "full", age: "10-12" },
  adults: {
    label: "Teens and adults",
    theme: "classic",
    cover: "panel",
    level: { from: "easy", to: "hard" },
  },
  seniors: {
    label: "Seniors (large print)",
    theme: "seniors",
    cover: "clear",
    level: { from: "easy", to: "medium" },
  },
} satisfies Record<string, Reader>;

/** Each set of art, with the topic or the set whose words suit it, and a colour for its cover. */
export const THEMES: Record<string, { topic: string; ground: string; emblem?: string }> = {
  christmas: { topic: "christmas", ground: "#b3141c" },
  halloween: { topic: "halloween", ground: "#3d1f5c" },
  easter: { topic: "easter", ground: "#3f9b54" },
  birthday: { topic: "birthdays", ground: "#c2307c" },
  farm: { topic: "farm", ground: "#a8322a", emblem: "barn" },
  dinosaurs: { topic: "dinosaurs", ground: "#2c6e3a" },
  sea: { topic: "ocean", ground: "#0b6fa4" },
  space: { topic: "space", ground: "#16204d" },
  vehicles: { topic: "transport", ground: "#c9481c" },
};

const HOLIDAYS = ["christmas", "halloween", "easter", "birthday"];
/** Sets of pictures whose names small children know. */
const FIRST_WORDS = ["farm", "zoo", "sea", "vehicles", "forest", "food", "clothes", "home"];
/** One set has enough pictures for about this many pages of a kind. */
const PAGES_OF_ONE_SET = 15;
/** A puzzle of words takes half of a set's pictures at once. */
const WORD_PAGES_OF_ONE_SET = 3;
const NONOGRAMS_OF_ONE_SET = 6;
/** For small children, each page of these says what to do, or needs no telling. */
const SELF_EXPLAINED = ["maze", "dot-to-dot", "look-and-find", "colouring", "match"];
/** An adult's puzzle of these kinds fills only half of a large page. */
const HALF_PAGE_KINDS = ["sudoku", "calcudoku", "cryptogram"];
const LARGE_PAGES = ["letter", "a4", "8.5x11in", "8x10in", "8.25x11in"];
/** Easier puzzles of these kinds have few words, or list their answers, and bore a grown-up. */
const SHORT_WHEN_EASY = ["wordsearch", "scramble", "missing-letters"];
const ADULT_LEVELS = { from: "medium", to: "hard" };
const SMALLEST_SUDOKU = 4;
const FRAME = ["page", "frame"];
const LARGE_PRINT = ["page", "large_print"];
const NO_ROOM = ["too-fine", "large-print"];
const MAX_MISSING_PAGES = 3;
const LARGE_TYPE = 18;
/** Smaller type than this is not sold as large print. */
const MIN_LARGE_TYPE = 16;
/** The words of a title that a buyer looks for in a shop's small picture. */
const HEADLINE =
  /\b(word ?search(es)?|sudoku|crosswords?|codewords?|cryptograms?|scrambles?|bingo|nonograms?|kakuro|calcudoku|dot.to.dots?|colou?ring|mazes?|christmas|halloween|easter)\b/i;

export interface Answers {
  reader: keyof typeof READERS;
  kinds: string[];
  /** This is empty for a bit of everything. */
  theme: string;
  printer: string;
  size: string;
  pages: number;
  title: string;
  language: string;
  /** In large print, whether the answers are in ordinary type. */
  hasSmallKey?: boolean;
}

/** A holiday keeps to its own topics. Any other theme has just one, so others follow it. */
function topicFor(theme: string, language: string, age?: string): Value | undefined {
  const name = THEMES[theme]?.topic;
  const [first] = name ? topicsCalled(topics(language), name) : [];
  if (!name || !first) return undefined;
  return first.group === "holidays" ? name : [name, age ? "children" : "adults"];
}

/** Lists the kinds that need nothing of the user's own in a language. */
export function kindsIn(language: string): string[] {
  const isEnglish = baseLanguage(language) === "en";
  return catalogue().kinds.flatMap((kind) => (isEnglish || !kind.isEnglishOnly ? kind.name : []));
}

/** Says how far a theme's words go. */
export function themeHint(theme: string, language: string): string {
  const own = theme ? topicsCalled(topics(language), THEMES[theme]?.topic ?? theme) : [];
  if (own[0]?.group === "holidays")
    return `This holiday has ${counted(own.length, "topic")} for word puzzles. A longer book repeats them, unless you add others.`;
  return own.length > 0
    ? "Picture puzzles keep to this theme. It has too few words for a whole book, so most word puzzles get other topics."
    : "Each word puzzle gets a new topic.";
}

/** A holiday keeps to its own pictures. So does any other theme, unless the book is too long for it. */
function picturesFor(kind: string, { theme, pages, kinds }: Answers): Table {
  const key = pictureKeyOf(kind);
  const hasWords = takesKey({ kind }, "words");
  if (!key || (!theme && !hasWords)) return {};
  if (kind === "nonogram")
    return pages / kinds.length <= NONOGRAMS_OF_ONE_SET ? { [key]: theme } : {};
  const isEnough = hasWords
    ? pages / kinds.length <= WORD_PAGES_OF_ONE_SET
    : HOLIDAYS.includes(theme) || pages / kinds.length <= PAGES_OF_ONE_SET;
  if (theme && isEnough) return { [key]: theme };
  const others = hasWords ? FIRST_WORDS : ["animals"];
  return { [key]: [...new Set([theme, ...others].filter(Boolean))] };
}

const cannotReadYet = ({ reader }: Answers): boolean => reader === "small" || reader === "early";

/** Returns the keys that suit one kind to its readers. */
function refinements(kind: string, { reader, theme, size }: Answers): Table {
  const isGrownUp = reader === "adults" || reader === "seniors";
  if (SHORT_WHEN_EASY.includes(kind) && reader === "adults") return { level: ADULT_LEVELS };
  if (kind === "wordsearch" && reader === "seniors") return { level: "medium" };
  if (kind === "sudoku" && reader === "early") return { size: SMALLEST_SUDOKU };
  if (kind === "maze" && theme && !isGrownUp) return { shape: ["none", theme] };
  const sharesPage = HALF_PAGE_KINDS.includes(kind) && LARGE_PAGES.includes(size);
  return reader === "adults" && sharesPage ? { per_page: 2 } : {};
}

function sectionFor(kind: string, index: number, answers: Answers): Table {
  const { reader, kinds, theme, language } = answers;
  const { age, level }: Reader = READERS[reader];
  const topic = topicFor(theme, language, age);
  const hasWords = takesKey({ kind }, "words");
  const isForEnglishAdults = !age && baseLanguage(language) === "en";
  const showsPictures = !hasWords || (cannotReadYet(answers) && takesKey({ kind }, "picture"));
  const hasOwnPart = isForEnglishAdults && kinds.length > 1;
  const newspaperStyle = language === "en-GB" ? "british" : "american";
  return {
    kind,
    style: isForEnglishAdults && takesKey({ kind }, "style") ? newspaperStyle : undefined,
    title: hasOwnPart ? kindName(kind, "many") : undefined,
    count: 1,
    age,
    level,
    // Children like variety, and adults like to find their favourite kind.
    mix: age && index > 0 ? true : undefined,
    words: !showsPictures && topic ? { topic } : undefined,
    ...(showsPictures && picturesFor(kind, answers)),
    ...refinements(kind, answers),
  };
}

/** Returns the book with one puzzle of each kind. */
function outlineOf(answers: Answers): Project {
  const { theme, printer, size, title, language, kinds } = answers;
  const reader: Reader = READERS[answers.reader];
  const isSold = printer in catalogue().printers;
  const forChildren = reader.age ? true : undefined;
  const needsRules =
    !cannotReadYet(answers) || kinds.some((kind) => !SELF_EXPLAINED.includes(kind));
  // A child would count the pictures in a frame too.
  const hasFrame = theme !== "" && !kinds.includes("look-and-find");
  const tables: Record<string, Table> = {
    book: { title: title.trim() || undefined, language },
    page: {
      size,
      frame: hasFrame ? theme : undefined,
      large_print: reader === READERS.seniors ? LARGE_TYPE : undefined,
    },
    print: { printer },
    style: { theme: reader.theme, pictures: forChildren && (theme || true) },
    matter: {
      title_page: true,
      copyright: isSold || undefined,
      belongs_to: forChildren,
      contents: (!forChildren && kinds.length > 1) || undefined,
      how_to_play: needsRules || undefined,
      certificate: forChildren,
    },
  };
  if (reader === READERS.seniors && answers.hasSmallKey) tables.solutions = { large_print: false };
  const sections = kinds.map((kind, index) => sectionFor(kind, index, answers));
  return withShuffledTopics(fromTables(tables, sections));
}

type Build = (project: Project) => Promise<Outcome>;

/** A theme's set may have too few pictures for some kind, which then gets other sets. */
async function withEnoughPictures(outline: Project, build: Build): Promise<Project> {
  let next = outline;
  for (const { isError, path } of (await build(outline)).faults) {
    if (isError && path[2] === "picture") next = withValue(next, path.slice(0, 3), FIRST_WORDS);
  }
  return next;
}

/** Lists a book and its roomier forms: the frame goes first, and then large type is a little smaller. */
function roomierForms(outline: Project): Project[] {
  const forms = [outline];
  const unframed = withValue(outline, FRAME, undefined);
  if (valueAt(outline, FRAME)) forms.push(unframed);
  if (valueAt(outline, LARGE_PRINT)) forms.push(withValue(unframed, LARGE_PRINT, MIN_LARGE_TYPE));
  return forms;
}

/** Fills the first form of the book that has room for its hardest puzzles. */
async function filled(
  outline: Project,
  wanted: number,
  pagesOf: PageCounter,
  build: Build,
): Promise<Project> {
  const forms = roomierForms(outline);
  const roomiest = forms.pop() ?? outline;
  for (const form of forms) {
    const fitted = await fittedToPages(form, wanted, pagesOf);
    if (((await pagesOf(fitted)) ?? 0) < wanted - MAX_MISSING_PAGES) continue;
    const { faults } = await build(fitted);
    if (!faults.some((fault) => fault.isError && NO_ROOM.includes(fault.code))) return fitted;
  }
  return fittedToPages(roomiest, wanted, pagesOf);
}

export async function answeredBook(
  answers: Answers,
  pagesOf: PageCounter,
  build: Build,
): Promise<Project> {
  let outline = outlineOf(answers);
  if (cannotReadYet(answers) && answers.theme) outline = await withEnoughPictures(outline, build);
  const fitted = await filled(outline, answers.pages, pagesOf, build);
  if (!(answers.printer in catalogue().printers)) return fitted;
  const ground = THEMES[answers.theme]?.ground;
  const headline = HEADLINE.exec(answers.title)?.[0];
  const cover = { layout: READERS[answers.reader].cover, colours: ground && { ground }, headline };
  return withConsequences(fitted, withValue(fitted, ["cover"], cover));
}
