/** Puts the module, the app, its pictures and its notices into one HTML file. */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { initSync } from "../generated/module";
import { crates, modules, notices } from "./notices";
import { drawPictures } from "./pictures";

const OUTPUT = "dist/puzzlebook.html";
const MAX_BYTES = 12_000_000;
/** A quick build is only for the tests, so its size does not matter. */
const IS_QUICK = process.argv.includes("--quick");
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M6 2h8v12h-4M6 14H2V2m0 4h8v4H6' fill='none' stroke='%230b5f6b' stroke-width='2'/%3E%3C/svg%3E";

function bundled(entry: string): { text: string; inputs: string[] } {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    legalComments: "none",
  });
  return { text: outputFiles[0]?.text ?? "", inputs: Object.keys(metafile.inputs) };
}

function packed(bytes: Buffer | string): string {
  return gzipSync(bytes, { level: IS_QUICK ? 1 : 9 }).toString("base64");
}

const linked = crates();
const module = readFileSync("generated/module_bg.wasm");
initSync({ module });

const app = bundled("app/main.tsx");
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(app.text).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "img-src blob: data:",
  "style-src 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
];
const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>puzzlebook</title>
<link rel="icon" href="${ICON}">
<style>${bundled("app/all.css").text}</style>
</head>
<body>
<noscript>puzzlebook needs JavaScript.</noscript>
<div id="app"></div>
<div id="printed"></div>
<script type="application/json" id="pictures">${JSON.stringify(drawPictures()).replaceAll("<", "\\u003c")}</script>
<script type="text/plain" id="worker">${bundled("app/engine/worker.ts").text}</script>
<script type="text/plain" id="notices">${packed(notices([...linked, ...modules(app.inputs)]))}</script>
<script type="text/plain" id="module">${packed(module)}</script>
<script>${app.text}</script>
</body>
</html>
`;

const size = Buffer.byteLength(html);
if (size > MAX_BYTES && !IS_QUICK)
  throw new Error(`the file would have ${size} bytes, and the limit is ${MAX_BYTES}`);
mkdirSync("dist", { recursive: true });
writeFileSync(`${OUTPUT}.part`, html);
renameSync(`${OUTPUT}.part`, OUTPUT);
const purpose = IS_QUICK ? ", for the tests only" : "";
console.log(`Wrote web/${OUTPUT} (${(size / 1e6).toFixed(1)} MB${purpose})`);
