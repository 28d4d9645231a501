/** The licences of all that the web app or the command holds. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Package {
  name: string;
  version: string;
  license: string | null;
  authors?: string[];
  folder: string;
}

const OWN_FILES = [
  "LICENSE-MIT",
  "LICENSE-APACHE",
  "fonts/OFL.txt",
  "templates/pictures/LICENSE-UNICODE",
  "templates/blocklists/README.md",
  "templates/dictionary/README.md",
];

/** Licences that a package keeps below its top folder. */
const DEEPER_FILES: Record<string, string[]> = {
  printpdf: ["third_party/foxit-fonts/LICENSE"],
};

/** Packages without a licence file, each with another from the same repository that has it. */
const SIBLINGS: Record<string, string> = { "alloc-stdlib": "alloc-no-stdlib" };

function cargo(command: string): string {
  return execFileSync("cargo", `${command} --locked`.split(" "), {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

export function crates(root: string, target: string): Package[] {
  const linked = cargo(
    `tree --package ${root} --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  const all: (Package & { manifest_path: string; source: string | null })[] = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${target}`),
  ).packages;
  const used = all.filter(
    ({ name, version, source }) => source && linked.includes(`\n${name} v${version}`),
  );
  return used.map((one) => ({ ...one, folder: dirname(one.manifest_path) }));
}

/** `inputs` are the files of a bundle. */
export function modules(inputs: string[]): Package[] {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  return [...folders].map((folder) => ({
    ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
    folder,
  }));
}

function licenceFiles({ name, folder }: Package): string[] {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[sc]e|copy(ing|right)|notice)/i.test(file.name),
  );
  const paths = [...files.map((file) => file.name), ...(DEEPER_FILES[name] ?? [])];
  return paths.map((path) => readFileSync(join(folder, path), "utf8"));
}

/** A package that names the MIT licence but carries no copy gets its terms, with its authors. */
function licences(one: Package, all: Package[]): string[] {
  const texts = licenceFiles(all.find((other) => other.name === SIBLINGS[one.name]) ?? one);
  if (texts.length > 0) return texts;
  if (!/^MIT\b/.test(one.license ?? "")) throw new Error(`${one.name} has no licence text`);
  const authors = one.authors?.join(", ") || `the authors of ${one.name}`;
  return [
    readFileSync("../LICENSE-MIT", "utf8").replace(/^Copyright.*/, `Copyright (c) ${authors}`),
  ];
}

/** Rust ships the notices of its standard library as a web page. */
function standardLibrary(): string {
  const folder = join(
    execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim(),
    "share/doc/rust",
  );
  const marks: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };
  const text = readFileSync(join(folder, "COPYRIGHT-library.html"), "utf8")
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))
    .replace(/&(lt|gt|amp|quot);/g, (_, name) => marks[name] ?? "")
    .replace(/\n\s*\n/g, "\n\n");
  return text + readFileSync(join(folder, "licenses/Unicode-3.0.txt"), "utf8");
}

export function notices(packages: Package[]): string {
  const users = new Map<string, string[]>();
  const add = (text: string, user: string): unknown =>
    users.set(text, [...(users.get(text) ?? []), user]);
  for (const name of OWN_FILES) add(readFileSync(join("..", name), "utf8"), `puzzlebook: ${name}`);
  for (const one of packages) {
    for (const text of licences(one, packages))
      add(text, `${one.name} ${one.version} (${one.license})`);
  }
  add(standardLibrary(), "Rust's standard library");
  return [...users]
    .map(([text, names]) => `${"=".repeat(78)}\n${names.join("\n")}\n\n${text}\n`)
    .join("\n");
}
