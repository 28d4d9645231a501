/** Puts the module, the app, its pictures and its notices into one HTML file, and writes the site. */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { buildSync } from "esbuild";
import { initSync } from "../generated/module";
import { crates, modules, notices } from "./notices";
import { drawPictures } from "./pictures";
import { icon, SITE_LINKS, siteFiles } from "./site";

const OUTPUT = "dist/puzzlebook.html";
const SITE = "dist/site";
const MAX_BYTES = 12_000_000;
/** A quick build is only for the tests, so its size does not matter. */
const IS_QUICK = process.argv.includes("--quick");
const BROTLI = "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm";
const FAVICON_SIDE = 36;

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
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: IS_QUICK ? 5 : 10,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  return brotliCompressSync(bytes, { params }).toString("base64");
}

function page(app: string, embedded: string, isHosted: boolean): string {
  const own = isHosted ? " 'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(app).digest("base64")}' 'wasm-unsafe-eval'`,
    `worker-src blob:${own}`,
    `img-src blob: data:${own}`,
    ...(isHosted ? ["manifest-src 'self'"] : []),
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>puzzlebook</title>
<link rel="icon" href="data:image/png;base64,${icon(FAVICON_SIDE).toString("base64")}">${isHosted ? SITE_LINKS : ""}
<style>${bundled("app/all.css").text}</style>
</head>
<body>
<div id="app"><p class="starting">Starting puzzlebook… If nothing happens, open this in a web browser with JavaScript.</p></div>
<div id="printed"></div>
${embedded}
<script>${app}</script>
</body>
</html>
`;
}

function write(name: string, content: string | Buffer): void {
  mkdirSync(dirname(name), { recursive: true });
  writeFileSync(`${name}.part`, content);
  renameSync(`${name}.part`, name);
}

const module = readFileSync("generated/module_bg.wasm");
initSync({ module });

const app = bundled("app/main.tsx");
const embedded = `<script type="application/json" id="pictures">${(await drawPictures()).replaceAll("<", "\\u003c")}</script>
<script type="text/plain" id="worker">${bundled("app/engine/worker.ts").text}</script>
<script type="text/plain" id="notices">${packed(notices([...crates("puzzlebook-web", "wasm32-unknown-unknown"), ...modules(app.inputs)]))}</script>
<script type="text/plain" id="brotli">${readFileSync(BROTLI, "base64")}</script>
<script type="text/plain" id="module">${packed(module)}</script>`;

const html = page(app.text, embedded, false);
const size = Buffer.byteLength(html);
if (size > MAX_BYTES && !IS_QUICK) {
  throw new Error(`the file would have ${size} bytes, and the limit is ${MAX_BYTES}`);
}
write(OUTPUT, html);
const site = siteFiles(page(app.text, embedded, true), bundled("app/offline.ts").text);
for (const [name, content] of Object.entries(site)) write(join(SITE, name), content);

const purpose = IS_QUICK ? ", for the tests only" : "";
console.log(
  `Wrote web/${OUTPUT} (${(size / 1e6).toFixed(1)} MB${purpose}), and web/${SITE} for a static host`,
);
