/** The licences of all that the file holds. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Package {
  name: string;
  version: string;
  license: string | null;
  folder: string;
}

const TARGET = "wasm32-unknown-unknown";
const OWN_FILES = [
  "LICENSE-MIT",
  "LICENSE-APACHE",
  "fonts/OFL.txt",
  "templates/blocklists/README.md",
];

/** Licences that a package keeps below its top folder. */
const DEEPER_FILES: Record<string, string[]> = {
  printpdf: ["third_party/foxit-fonts/LICENSE"],
};

function cargo(command: string): string {
  return execFileSync("cargo", `${command} --locked`.split(" "), {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

export function crates(): Package[] {
  const linked = cargo(
    `tree --package puzzlebook-web --target ${TARGET} --edges normal,no-proc-macro --prefix none`,
  );
  const all: (Package & { manifest_path: string; source: string | null })[] = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${TARGET}`),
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

export function notices(packages: Package[]): string {
  const users = new Map<string, string[]>();
  for (const name of OWN_FILES)
    users.set(readFileSync(join("..", name), "utf8"), [`puzzlebook: ${name}`]);
  for (const { name, version, license, folder } of packages) {
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && /^(licen[sc]e|copy(ing|right)|notice)/i.test(file.name),
    );
    const paths = [...files.map((file) => file.name), ...(DEEPER_FILES[name] ?? [])];
    const texts = paths.map((path) => readFileSync(join(folder, path), "utf8"));
    for (const text of texts.length > 0
      ? texts
      : ["Under the licences named, of which the packages carry no copy."]) {
      users.set(text, [...(users.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  return [...users]
    .map(([text, names]) => `${"=".repeat(78)}\n${names.join("\n")}\n\n${text}\n`)
    .join("\n");
}
