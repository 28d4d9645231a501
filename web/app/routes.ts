/** Which screen is shown. It is kept in the address, so that Back and reloading work. */

import { signal } from "@preact/signals";
import { dismiss } from "./notices";

export type Route =
  { screen: "home" | "questions" } | { screen: "book"; id: string; isFinishing?: boolean };

function current(): Route {
  const [, screen, id, dialog] = location.hash.split("/");
  if (screen === "book" && id) return { screen, id, isFinishing: dialog === "print" };
  return { screen: screen === "new" ? "questions" : "home" };
}

export function addressOf(route: Route): string {
  if (route.screen === "book") return `#/book/${route.id}${route.isFinishing ? "/print" : ""}`;
  return route.screen === "questions" ? "#/new" : "#/";
}

export const route = signal(current());

export function go(next: Route): void {
  dismiss();
  history.pushState({ from: addressOf(route.value) }, "", addressOf(next));
  route.value = next;
}

/** Takes the place of the current screen in the browser's history. */
export function goInstead(next: Route): void {
  history.replaceState(history.state, "", addressOf(next));
  route.value = next;
}

/** Closes a dialog as the browser's Back would, if that leads to `next`. */
export function goBackTo(next: Route): void {
  if (history.state?.from === addressOf(next)) history.back();
  else goInstead(next);
}

addEventListener("popstate", () => {
  route.value = current();
});
