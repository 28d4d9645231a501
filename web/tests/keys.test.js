// Every key of the spec has a control.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { initSync, schema } from "../generated/module.js";
import { appTest, start, tab } from "./support.js";

function paths(node, path) {
  const names = node["x-order"] ?? Object.keys(node.properties ?? {});
  return [
    ...names.flatMap((name) => [
      `${path}.${name}`,
      ...paths(node.properties[name], `${path}.${name}`),
    ]),
    ...[...(node.anyOf ?? []), ...(node.items ? [node.items] : [])].flatMap((form) =>
      paths(form, path),
    ),
    ...(node.allOf ?? []).flatMap((rule) =>
      paths(rule.then, `${path}.${rule.if.properties.kind.const}`),
    ),
  ];
}

/** Runs in the page: unfolds everything, and tries each way of giving each value. */
async function keysInView() {
  const found = new Set();
  const redrawn = () => new Promise((resolve) => setTimeout(resolve));
  for (const details of document.querySelectorAll("details")) details.open = true;
  await new Promise((resolve) => setTimeout(resolve, 100));
  const visit = async (field) => {
    const note = () =>
      field.querySelector("input, select, textarea, button") && found.add(`.${field.dataset.key}`);
    const mode = field.querySelector(":scope > .mode");
    for (let at = 0; at < (mode?.options.length ?? 1); at++) {
      if (mode) mode.value = at;
      mode?.dispatchEvent(new Event("change"));
      await redrawn();
      note();
      const inner = [...field.querySelectorAll("[data-key]")];
      for (const own of inner.filter((one) => one.parentElement.closest("[data-key]") === field))
        await visit(own);
    }
  };
  for (const top of document.querySelectorAll(".choices > [data-key]")) await visit(top);
  return [...found];
}

appTest("every key has a control", async (page) => {
  initSync({ module: readFileSync("generated/module_bg.wasm") });
  const found = new Set();
  const look = async () => {
    for (const key of await page.evaluate(keysInView)) found.add(key);
  };
  await start(page, "first");
  const kinds = page.locator('[data-key="section.kind"] button');
  for (let at = 0; at < (await kinds.count()); at++) {
    await kinds.nth(at).click();
    await look();
  }
  const openers = {
    Book: "Add a page of your own",
    Class: "Make worksheets",
    Look: "Make a cover",
    Print: "Solutions",
  };
  for (const [name, opener] of Object.entries(openers)) {
    await tab(page, name);
    await page.click(`.choices >> text=${opener}`);
    await look();
  }
  const wanted = [...new Set(paths(JSON.parse(schema()), "")), ".planted"];
  assert.deepEqual(
    wanted.filter((key) => !found.has(key)),
    [".planted"],
  );
});
