// Other tabs write to storage, and the browser may wipe it or mend it, while a page is open.
import { takeFallbacks } from "./fallback";
import { FORGOTTEN } from "./groups";
import { attempt, prefixed, readLocal } from "./memory";
import { loadRest, openUid, PING, type Ping, repository } from "./store";
import { phone } from "./phone";
import { upgradeLocalStorage } from "./upgrades/local-storage";

let lookedAt = Date.now();

/** `live` is false on a page of the server's, which shows no matches. */
export function watchStorage(live: boolean): void {
  addEventListener("storage", ({ key, newValue }) => {
    const ping = key === prefixed(PING) && attempt(() => JSON.parse(newValue ?? "") as Ping);
    if (ping) void readAgain(ping, live);
    if (key === prefixed(FORGOTTEN)) void dropForgotten();
  });
  // Safari tells a page that it has put to sleep nothing of what other tabs did.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) void readAgain({}, live);
  });
  document.addEventListener("visibilitychange", () => {
    if (live && !document.hidden) void comeBack();
  });
}

/** What other pages have left in localStorage. */
export async function takeLeftovers(): Promise<void> {
  upgradeLocalStorage();
  await takeFallbacks(repository());
}

async function readAgain({ uid = openUid(), ids }: Ping, live: boolean): Promise<void> {
  await dropForgotten();
  await repository().load(ids);
  if (!ids) phone.cache(uid).loaded = false;
  phone.changed();
  if (live) await loadRest();
}

async function comeBack(): Promise<void> {
  await dropForgotten();
  await takeLeftovers();
  await loadRest();
}

async function dropForgotten(): Promise<void> {
  const forgotten = readLocal<{ uid: string; at: number }>(FORGOTTEN);
  if (!forgotten || forgotten.at <= lookedAt) return;
  lookedAt = forgotten.at;
  const wasOpen = forgotten.uid === openUid();
  await repository().forget(forgotten.uid);
  if (wasOpen) location.reload();
}
