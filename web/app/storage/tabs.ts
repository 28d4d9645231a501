/** What the app's tabs tell each other. */

import type { Entry } from "./visit";

export type Message =
  /** A new tab asks for the names of this visit. */
  | { say: "hello" }
  /** A book with names comes with its entry and files, since the database lacks those. */
  | { say: "saved"; id: string; entry?: Entry; files?: [id: string, bytes: Uint8Array][] }
  | { say: "forget"; isEverything: boolean };

const channel = new BroadcastChannel("puzzlebook");

export function tellTabs(message: Message): void {
  channel.postMessage(message);
}

export function listenToTabs(listener: (message: Message) => void): void {
  channel.onmessage = ({ data }): void => listener(data);
}
