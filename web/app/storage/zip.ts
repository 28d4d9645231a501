/** Projects as zip files. */

import { unzipSync, zipSync } from "fflate";
import { MAX_BYTES, MEGABYTE, toBytes, usedFiles } from "../spec/files";
import { newProject, SPEC_NAME } from "../spec/project";
import type { Files, Project } from "../types";

const MAX_FILES = 2000;
/** Some programs begin every name in a zip with "./". */
const HERE = /^(\.\/)+/;
/** Code page 437 from 0x80 on, as far as it has letters, and the one letter beyond. */
const CODE_PAGE_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";
const SHARP_S = 0xe1;

export function zip(files: Files): Blob {
  return new Blob([zipSync(files) as BlobPart], { type: "application/zip" });
}

/** A list or a picture that is no longer used does not travel with the project. */
export function zipped(project: Project): Blob {
  return zip({ ...usedFiles(project), [SPEC_NAME]: toBytes(project.spec) });
}

function unzipped(bytes: Uint8Array): Files {
  let size = 0;
  let count = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      size += originalSize;
      if (size > MAX_BYTES || ++count > MAX_FILES) {
        throw new Error(`it holds more than ${MAX_BYTES / MEGABYTE} MB or ${MAX_FILES} files`);
      }
      return !/\/$|^__MACOSX\/|(^|\/)\./.test(name.replace(HERE, ""));
    },
  });
}

/**
 * A zip may leave a name's encoding unmarked, and fflate then gives its bytes as Latin-1. Finder
 * writes UTF-8 there, and Windows the code page 437 that the format prescribes, whose letters lie
 * where Latin-1 has none.
 */
function decodedName(given: string): string {
  if ([...given].some((letter) => letter.charCodeAt(0) > 0xff)) return given;
  const bytes = Uint8Array.from(given, (letter) => letter.charCodeAt(0));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const isOfCodePage = (byte: number): boolean => CODE_PAGE_LETTERS[byte - 0x80] !== undefined;
    if (!bytes.some(isOfCodePage)) return given;
    const letterOf = (byte: number): string =>
      byte === SHARP_S ? "ß" : (CODE_PAGE_LETTERS[byte - 0x80] ?? String.fromCharCode(byte));
    return Array.from(bytes, letterOf).join("");
  }
}

function asText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error("its settings file is not in UTF-8; save it again with that encoding");
  }
}

/** From a saved project, the same unzipped and zipped again, or a spec alone. */
export async function readProject(file: File): Promise<Project> {
  if (!/\.(zip|toml)$/i.test(file.name)) throw new Error("a saved book is a .zip file");
  if (file.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / MEGABYTE} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.toml$/i.test(file.name)) return newProject(asText(bytes));

  // Windows may part folders with backslashes, and macOS takes accents off their letters.
  const entries = Object.entries(unzipped(bytes)).map(
    ([name, own]) =>
      [decodedName(name).replaceAll("\\", "/").replace(HERE, "").normalize(), own] as const,
  );
  // Specs in deeper folders are those of earlier volumes.
  const tomls = entries.filter(([name]) => /\.toml$/i.test(name));
  const depth = ([name]: (typeof entries)[0]): number => name.split("/").length;
  const top = Math.min(...tomls.map(depth));
  const specs = tomls.filter((entry) => depth(entry) === top);
  const named = specs.filter(([name]) => name.split("/").at(-1)?.toLowerCase() === SPEC_NAME);
  const [spec, other] = named.length > 0 ? named : specs;
  if (!spec) throw new Error(`there is no ${SPEC_NAME} in it`);
  if (other) {
    throw new Error(`it holds both ${spec[0]} and ${other[0]}; call just one of them ${SPEC_NAME}`);
  }
  const folder = spec[0].replace(/[^/]*$/, "");
  const others = entries.filter(([name]) => name !== spec[0] && name.startsWith(folder));
  const files = Object.fromEntries(others.map(([name, own]) => [name.slice(folder.length), own]));
  return newProject(asText(spec[1]), files);
}
