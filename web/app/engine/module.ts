/** Compiles the library once, for the page and all its workers. */

import init from "../../generated/module";
import { unpacked } from "./embedded";

export const compiled: Promise<WebAssembly.Module> = unpacked("module").then(async (bytes) => {
  const module = await WebAssembly.compile(bytes);
  await init({ module_or_path: module });
  return module;
});
