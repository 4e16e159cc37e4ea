// Other tabs write to storage, and the browser may wipe it or mend it, while a page is open.
import { FORGOTTEN } from "./groups";
import { attempt, prefixed, readLocal } from "./memory";
import { takeSpares } from "./spare";
import { keeper, loadRest, phone, PING, type Ping } from "./store";

let lookedAt = Date.now();

async function dropForgotten(): Promise<void> {
  const { uid = "", at = 0 } = readLocal<{ uid: string; at: number }>(FORGOTTEN) ?? {};
  if (at <= lookedAt) return;
  lookedAt = at;
  const wasOpen = uid === phone.group?.uid;
  await keeper().forget(uid);
  if (wasOpen) location.reload();
}

async function comeBack(): Promise<void> {
  await dropForgotten();
  await takeSpares(keeper());
  await loadRest();
}

/** `live` is false on a page of the server's, which shows no matches. */
export function watchStorage(live: boolean): void {
  async function readAgain({ uid = phone.group?.uid ?? "", ids }: Ping): Promise<void> {
    await dropForgotten();
    await keeper().loadGroups();
    if (ids) await keeper().load((storage) => storage.named(uid, ids));
    else phone.shelf(uid).loaded = false;
    phone.changed();
    if (live) await loadRest();
  }
  addEventListener("storage", ({ key, newValue }) => {
    const ping = key === prefixed(PING) && attempt(() => JSON.parse(newValue ?? "") as Ping);
    if (ping) void readAgain(ping);
    if (key === prefixed(FORGOTTEN)) void dropForgotten();
  });
  // Safari tells a page that it has put to sleep nothing of what other tabs did.
  addEventListener("pageshow", ({ persisted }) => persisted && void readAgain({}));
  document.addEventListener("visibilitychange", () => {
    if (live && !document.hidden) void comeBack();
  });
}
