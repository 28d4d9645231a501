/** Draws the gallery and the pictured choices with the module itself, so that they are real pages. */

import sharp from "sharp";
import { choicesOf, nodeAt } from "../app/spec/schema";
import type { Outline, Path, Pictures, Starter } from "../app/types";
import { BookBuilder, starters, values } from "../generated/module";

const GALLERY_HEIGHT = 250;
const CHOICE_HEIGHT = 124;
const POINTS = 72;
const QUALITY = 70;

/** For each pictured key: its path, a spec with `$` for the choice, and what to show. */
const CHOICES: [path: Path, spec: string, subject: "puzzle" | "book" | "cover"][] = [
  [["section", 0, "kind"], '[[section]]\nkind = "$"\ncount = 1\nage = 7', "puzzle"],
  [
    ["section", 0, "style"],
    '[[section]]\nkind = "crossword"\nstyle = "$"\ncount = 1\nlevel = "easy"',
    "puzzle",
  ],
  [["section", 0, "grid"], '[[section]]\ngrid = "$"\ncount = 1\nsize = "7x7"', "puzzle"],
  [["section", 0, "shape"], '[[section]]\nshape = "$"\ncount = 1\nsize = 18', "puzzle"],
  [
    ["section", 0, "variant"],
    '[[section]]\nkind = "sudoku"\nvariant = "$"\nsize = 6\ncount = 1\nper_page = 6',
    "puzzle",
  ],
  [
    ["style", "theme"],
    '[page]\nsize = "a5"\n[style]\ntheme = "$"\ncolour = true\n[[section]]\ncount = 1\nsize = 6',
    "book",
  ],
  [
    ["page", "frame"],
    '[page]\nsize = "a5"\nframe = "$"\n[style]\ncolour = true\n[[section]]\ncount = 1\nsize = 6',
    "book",
  ],
  [
    ["cover", "layout"],
    '[book]\ntitle = "Mazes"\n[print]\nprinter = "kdp"\n[[section]]\ncount = 24\nsize = 9\n[cover]\nlayout = "$"',
    "cover",
  ],
];

/** These kinds would look faint with their usual choices. */
const BOLD_KINDS: Record<string, string> = {
  "dot-to-dot": 'picture = "kitten"\ndots = 12',
  "look-and-find": 'pictures = ["fish", "star", "apple"]\nlevel = "beginner"',
  nonogram: 'picture = "heart"\nsize = 5',
  calcudoku: "size = 4",
  kakuro: "size = 5",
  colouring: 'picture = "owl"\nlevel = "beginner"\ntrace = false',
};

function made(spec: string, files: Starter["files"] = []): [BookBuilder, Outline] {
  const builder = new BookBuilder();
  for (const [name, text] of files) builder.add_file(name, Buffer.from(text));
  const { outline, faults } = JSON.parse(builder.build(spec, 0));
  if (!outline) throw new Error(`${spec}\n${JSON.stringify(faults)}`);
  return [builder, outline];
}

function url(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
}

function page(
  builder: BookBuilder,
  outline: Outline,
  role: string,
  number: number,
  height: number,
): string {
  const [, points = 1] = outline.files.find((file) => file.role === role)?.sizes[0] ?? [];
  return url(builder.page(role, number, Math.max(10, Math.round((POINTS * height) / points))));
}

function galleryEntry({ name, about, spec, files }: Starter): Pictures["gallery"][0] {
  const [builder, outline] = made(spec, files);
  const tables = JSON.parse(values(spec) ?? "{}");
  const has = (role: string): boolean => outline.files.some((file) => file.role === role);
  const pages = [...new Set(outline.puzzles.map((puzzle) => puzzle.page))];
  const inner = (share: number): string =>
    page(builder, outline, "book", pages[Math.floor(share * pages.length)] ?? 1, GALLERY_HEIGHT);
  const isForClass = tables.worksheet && !name.startsWith("gift");
  const group = isForClass ? "class" : has("cover") ? "sell" : "give";
  const key = (): string => page(builder, outline, "answers", 1, GALLERY_HEIGHT);
  const first = has("cover") ? page(builder, outline, "cover", 1, GALLERY_HEIGHT) : inner(0);
  const entry = {
    name,
    about,
    group,
    pages: [first, has("answers") && pages.length === 1 ? key() : inner(0.6)],
  } as const;
  builder.free();
  return { ...entry, pages: [...entry.pages] };
}

function choicePicture(spec: string, subject: string): string {
  const [builder, outline] = made(spec);
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = outline.puzzles[0]?.box ?? [];
  const dpi = Math.round((POINTS * CHOICE_HEIGHT) / Math.max(x1 - x0, y1 - y0));
  const isZoomed = spec.includes("frame =");
  const picture =
    subject === "puzzle"
      ? url(builder.first_puzzle(dpi))
      : page(builder, outline, subject, 1, (isZoomed ? 1.4 : 1) * CHOICE_HEIGHT);
  builder.free();
  return picture;
}

/** As WebP, they take a fraction of the room. */
async function shrunk(json: string): Promise<string> {
  const parts = json.split(/(?<=")data:image\/png;base64,([^"]+)/);
  const part = async (text: string, index: number): Promise<string> => {
    if (index % 2 === 0) return text;
    const webp = await sharp(Buffer.from(text, "base64")).webp({ quality: QUALITY }).toBuffer();
    return `data:image/webp;base64,${webp.toString("base64")}`;
  };
  return (await Promise.all(parts.map(part))).join("");
}

/** Returns the `Pictures`, as JSON. */
export function drawPictures(): Promise<string> {
  const all: Starter[] = JSON.parse(starters(1));
  const choices: Pictures["choices"] = {};
  for (const [path, spec, subject] of CHOICES) {
    const names = choicesOf(nodeAt(JSON.parse(values(spec) ?? "{}"), path) ?? {});
    const drawn = names.map((name) => [
      name,
      choicePicture(`${spec.replace("$", String(name))}\n${BOLD_KINDS[name] ?? ""}`, subject),
    ]);
    choices[String(path.at(-1))] = Object.fromEntries(drawn);
  }
  return shrunk(JSON.stringify({ gallery: all.map(galleryEntry), choices } satisfies Pictures));
}
