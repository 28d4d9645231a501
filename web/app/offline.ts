/** The service worker of a hosted copy. It keeps the app's own files, and answers from them. */

declare const RELEASE: { version: string; files: string[] };

/** The page's types have no service worker, so the little that is used of one is declared here. */
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
declare const self: {
  registration: { scope: string };
  skipWaiting: () => Promise<void>;
  addEventListener: (name: string, listener: (event: WorkerEvent) => void) => void;
};

const { scope } = self.registration;
/** Other apps on the same host share the storage for caches. */
const PREFIX = `puzzlebook ${scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((name) => new Request(name, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request: Request): Promise<Response> {
  const [address = ""] = request.url.split(/[?#]/);
  const kept = await caches.match(address === scope ? "index.html" : address, { cacheName: CACHE });
  // A host may redirect index.html, and a browser refuses a redirected answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
