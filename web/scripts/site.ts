/** The files that let a browser install the app from a static host, and run it offline. */

import { createHash } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";

const BRAND = [0x0b, 0x5f, 0x6b];
const WHITE = [0xff, 0xff, 0xff];
/** A small maze. Its rim is wide, because a phone may cut an icon to a circle. */
const ICON = [
  "............",
  "............",
  "............",
  "...#.####...",
  "...#....#...",
  "...####.#...",
  "...#....#...",
  "...#.####...",
  "...#.#......",
  "............",
  "............",
  "............",
];
const ICON_SIDES = [192, 512];
const APPLE_SIDE = 180;
const PNG_SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** Eight bits for each of red, green and blue, with the usual compression and no interlacing. */
const PNG_RGB = [8, 2, 0, 0, 0];

export const SITE_LINKS = `
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-${APPLE_SIDE}.png">`;

function fourBytes(number: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function chunk(name: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([fourBytes(data.length), body, fourBytes(crc32(body))]);
}

export function icon(side: number): Buffer {
  const cell = (pixel: number): number => Math.floor((pixel * ICON.length) / side);
  const pixels = Array.from({ length: side }, (_, index) => index);
  // Each row begins with its filter, which is none.
  const rows = pixels.flatMap((y) => [
    0,
    ...pixels.flatMap((x) => (ICON[cell(y)]?.[cell(x)] === "#" ? WHITE : BRAND)),
  ]);
  const header = Buffer.concat([fourBytes(side), fourBytes(side), Buffer.from(PNG_RGB)]);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export function siteFiles(html: string, serviceWorker: string): Record<string, string | Buffer> {
  const manifest = {
    name: "puzzlebook",
    start_url: "./",
    display: "standalone",
    background_color: "#faf8f3",
    theme_color: "#0b5f6b",
    icons: ICON_SIDES.map((side) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
    })),
  };
  const icons = [...ICON_SIDES, APPLE_SIDE].map((side) => [`icon-${side}.png`, icon(side)]);
  const files = {
    "index.html": html,
    "manifest.json": JSON.stringify(manifest),
    ...Object.fromEntries(icons),
  };
  // A browser looks for a new app only if the service worker's own bytes have changed.
  const release = {
    version: createHash("sha256").update(html).digest("hex"),
    files: Object.keys(files),
  };
  return {
    ...files,
    "offline.js": `const RELEASE = ${JSON.stringify(release)};\n${serviceWorker}`,
  };
}
