// From a static host the app installs, and then runs without the host.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test } from "node:test";
import { appTest, browser, downloaded, newTab, textOf, type } from "./support.js";

const FOLDER = "/puzzles/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

function serve({ url }, response) {
  const file = `dist/site/${url.slice(FOLDER.length) || "index.html"}`;
  if (!url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
  return response
    .writeHead(200, { "Content-Type": TYPES[extname(file)], "Cache-Control": "no-store" })
    .end(readFileSync(file));
}

test("a hosted copy can be installed, and works offline", async (context) => {
  const server = createServer(serve).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const online = await newTab(await browser.newContext(), address);
  await online.evaluate(() => navigator.serviceWorker.ready);
  const devTools = await online.context().newCDPSession(online);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  // A test's browser is always incognito.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  server.close().closeAllConnections();
  const offline = await newTab(online.context(), `${address}?from=home#/`);
  await type(offline, "Title", "No network");
  assert.match(textOf(await downloaded(offline, "Download PDF")), /^No network/);
});

appTest(
  "the notices have a text for every package, and for Rust's standard library",
  async (page) => {
    const notices = (await downloaded(page, "Licences and notices")).toString();
    assert.match(
      notices,
      /include_dir .*\n\nCopyright \(c\) Michael Bryan[\s\S]*The Rust Project Developers/,
    );
    assert.match(notices, /alloc-stdlib .*\n(.*\n)+?Redistribution and use/);
  },
);
