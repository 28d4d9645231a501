/** What the build put into the file beside this script. */

import type { Pictures } from "../types";

export function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** From gzip in base64. */
export async function unpacked(id: string): Promise<ArrayBuffer> {
  const text = atob(embedded(id));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export const pictures: Pictures = JSON.parse(embedded("pictures"));
