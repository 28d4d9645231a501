/** What the build put into the file beside this script. */

import initBrotli, { decompress } from "brotli-dec-wasm/web";
import type { Pictures } from "../types";

export function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

function bytesOf(id: string): Uint8Array<ArrayBuffer> {
  const text = atob(embedded(id));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** From Brotli in base64. Not every browser can unpack that itself, but gzip would make the file too large. */
export async function unpacked(id: string): Promise<Uint8Array<ArrayBuffer>> {
  await initBrotli({ module_or_path: bytesOf("brotli") });
  return decompress(bytesOf(id)) as Uint8Array<ArrayBuffer>;
}

export const pictures: Pictures = JSON.parse(embedded("pictures"));
