// Every key of the spec has a control.

import assert from "node:assert/strict";
import "./library.js";
import { schema } from "../generated/module.js";
import { appTest, openSpec, settled, tab } from "./support.js";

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
      rule.if ? paths(rule.then, `${path}.${rule.if.properties.kind.const}`) : [],
    ),
  ];
}

/** Runs in the page: tries each way of giving each value, and returns the paths that have a control. */
async function pathsInView() {
  const found = new Set();
  const visit = async (field) => {
    const way = field.querySelector(":scope > .way select");
    for (let index = 0; index < (way?.options.length ?? 1); index++) {
      if (way) way.value = index;
      way?.dispatchEvent(new Event("change"));
      await new Promise((resolve) => setTimeout(resolve));
      if (field.querySelector("input, select, textarea, button")) found.add(field.dataset.path);
      const inner = [...field.querySelectorAll("[data-path]")];
      for (const own of inner.filter((one) => one.parentElement.closest("[data-path]") === field))
        await visit(own);
    }
  };
  for (const top of document.querySelectorAll(".settings > [data-path]")) await visit(top);
  return [...found];
}

appTest("every key has a control", async (page) => {
  const root = JSON.parse(schema());
  const kinds = root.properties.section.items.properties.kind.enum;
  const ownKeys = root.properties.section.items.allOf.map((rule) => rule.then["x-order"]);
  const sections = kinds.map((kind) => `[[section]]\nkind = "${kind}"\ncount = 1\n`).join("");
  const inSchema = (path) => {
    const [table, index, key, ...rest] = path.split(".");
    if (!/^\d/.test(index)) return `.${path}`;
    const kind = table === "section" && ownKeys[index].includes(key) ? kinds[index] : [];
    return `.${[table, kind, key ?? [], ...rest].flat().join(".")}`;
  };
  const found = new Set();
  await openSpec(page, `${sections}[[insert]]\ntitle = "A"\n[cover]`);
  await tab(page, "Advanced");
  for (const fold of await page.locator(".settings .fold").all()) {
    await fold.click();
    await settled(page);
    const switches = page.getByLabel("Make worksheets instead of a book");
    if (await switches.count()) await switches.click();
    for (const path of await page.evaluate(pathsInView)) found.add(inSchema(path));
    if (await switches.count()) await switches.click();
    await settled(page);
  }
  const wanted = [...new Set(paths(root, "")), ".planted"];
  assert.deepEqual(
    wanted.filter((key) => !found.has(key)),
    [".planted"],
  );
});
