// Keeps the app's files, and a page with no data that stands in for any other.
// Whoever serves this file puts `KEPT` in front of it.
interface Kept {
  version: string;
  /** Relative to the scope. The first is the page. */
  files: [string, ...string[]];
  /** There is no server to ask first. */
  pocket: boolean;
}

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Route {
  condition: { urlPattern: string } | { requestMode: "navigate" };
  source: "fetch-event" | "network";
}

interface Installing extends Lasting {
  addRoutes?(routes: Route[]): Promise<void>;
}

interface Fetching extends Lasting {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const KEPT: Kept;
declare const registration: { scope: string };
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

const PATIENCE = 2500;
const ASSETS = "assets/";
// The app can draw every other address.
const SERVERS_OWN = /^(join|language|api|health|group\/(links|import|notebook|export))/;

const { scope } = registration;
const family = `kanasta ${new URL(scope).pathname} `;
const cacheName = family + KEPT.version;
const shell = scope + KEPT.files[0];

const cached = (request: RequestInfo): Promise<Response | undefined> =>
  caches.match(request, { cacheName, ignoreVary: true });

/** An asset's address changes with it. Told so, a browser reuses the one that it has parsed. */
async function download(file: string): Promise<[string, Response]> {
  const response = await fetch(scope + file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.status} for ${file}`);
  if (!file.startsWith(ASSETS)) return [scope + file, response];
  const content = await response.blob();
  const headers = { "Content-Type": content.type, "Cache-Control": "max-age=31536000, immutable" };
  return [scope + file, new Response(content, { headers })];
}

async function fill(): Promise<void> {
  const files = await Promise.all(KEPT.files.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
  // A login page may have answered, or a host that is halfway through an upgrade.
  if (!(await (await cached(shell))?.text())?.includes(KEPT.version)) {
    await caches.delete(cacheName);
    throw new Error("Not this release's page");
  }
}

/** Caches belong to the whole host, and another app on it may clear them. */
async function refill(): Promise<void> {
  const files = await Promise.all(KEPT.files.map((file) => cached(scope + file)));
  if (!files.every(Boolean)) await fill().catch(() => undefined);
}

async function activate(): Promise<void> {
  const names = await caches.keys();
  const stale = names.filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await clients.claim();
}

/** The server first. On a signal too weak to answer, only pages that the app can draw give up. */
async function navigate(request: Request): Promise<Response> {
  const [path = ""] = request.url.slice(scope.length).split(/[?#]/);
  if (KEPT.pocket)
    return (/^(index\.html)?$/.test(path) && (await cached(shell))) || fetch(request);
  const drawable = !SERVERS_OWN.test(path);
  const giveUp = new Promise<null>((resolve) => drawable && setTimeout(resolve, PATIENCE, null));
  const response = await Promise.race([fetch(request).catch(() => null), giveUp]);
  // A tunnel that is down answers too, but not with the app's header.
  const ours = response?.type === "opaqueredirect" || response?.headers.has("X-App-Version");
  if (response && ours && !(drawable && response.status >= 500)) return response;
  return (await cached(shell)) ?? response ?? Response.error();
}

addEventListener("install", (event) => {
  const installing = event as Installing;
  // In Chromium, a request that wakes this worker as it stops holds up its successor for minutes.
  // So it hears only of what it can answer, and not of polls or of the next release's files.
  void installing.addRoutes?.([
    { condition: { requestMode: "navigate" }, source: "fetch-event" },
    { condition: { urlPattern: `${ASSETS}${KEPT.version}/*` }, source: "fetch-event" },
    { condition: { urlPattern: "*" }, source: "network" },
  ]);
  installing.waitUntil(fill().then(() => skipWaiting()));
});
addEventListener("activate", (event) => {
  (event as Lasting).waitUntil(activate());
});
addEventListener("message", (event) => {
  (event as Event as Lasting).waitUntil(refill());
});
addEventListener("fetch", (event) => {
  const fetching = event as Fetching;
  const { request } = fetching;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    const response = navigate(request);
    fetching.respondWith(response);
    fetching.waitUntil(response.finally(refill));
  } else if (request.url.startsWith(scope + ASSETS))
    fetching.respondWith(cached(request).then((file) => file ?? fetch(request)));
});

export {};
