// Keeps the offline page and its files. No group's data is ever cached here.
// The server puts `VERSION` in front of this file.
const scope = new URL(registration.scope);
const offlinePage = new URL("offline", scope).href;
const family = `kanasta ${scope.pathname} `;
const cacheName = `${family}${VERSION}`;
const PATIENCE = 4000;

async function keepOfflinePage() {
  const page = await fetch(offlinePage, { cache: "no-store" });
  const text = await page.clone().text();
  if (!page.ok || !text.includes(VERSION)) throw new Error("Not this release's offline page");
  const files = new Set(
    [...text.matchAll(/"([^"]*\/assets\/[^"]+)"/g)].map(([, address]) => address),
  );
  const cache = await caches.open(cacheName);
  await cache.addAll([...files]);
  await cache.put(offlinePage, page);
}

async function activate() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  await clients.claim();
}

const cached = (request) => caches.match(request, { cacheName, ignoreVary: true });

/** Every page reports its language. With no signal the kept page stays, until the next report. */
async function followLanguage(language) {
  const text = await (await cached(offlinePage))?.text();
  if (!text?.includes(`<html lang="${language}"`)) await keepOfflinePage().catch(() => {});
}

/** The server first. On a signal too weak to answer, only pages that can be played on give up. */
async function navigate(request) {
  const path = new URL(request.url).pathname.slice(scope.pathname.length);
  const playable = /^(|new|offline|matches(\/[\w-]+(\/hands\/.*)?)?)$/.test(path);
  const giveUp = new Promise((resolve) => playable && setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fetch(request).catch(() => null), giveUp]);
  if (response && !(playable && response.status > 500)) return response;
  return (await cached(offlinePage)) ?? response ?? Response.error();
}

addEventListener("install", (event) =>
  event.waitUntil(keepOfflinePage().then(() => skipWaiting())),
);
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(followLanguage(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (request.url.startsWith(`${scope}assets/`))
    event.respondWith(cached(request).then((file) => file ?? fetch(request)));
});
