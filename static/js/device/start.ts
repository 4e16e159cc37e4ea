// What the phone does before the first screen is drawn, and what it leaves until afterwards.
import { deliverOldHands } from "./first-release";
import { follow, sync } from "./following";
import { keepFiles } from "./installing";
import { firstPrefix, prefixed, storedKeys } from "./memory";
import { FORGOTTEN, openAtOnce, openPage } from "./opening";
import { openPocket, settlePocket } from "./pocket";
import { heldMatch, loadGroups, loadLatest, loadMatch, phone, PING } from "./store";

/** What the address asks for. */
export interface Wanted {
  match: string | undefined;
  group: string | null;
  /** The entry screen, which needs no other match. */
  entering: boolean;
}

const OLD_HANDS_TIME = 2000;

let rest: (() => Promise<unknown>) | undefined;

/** Resolves as soon as the first screen can be drawn. */
export async function openDevice({ match, group, entering }: Wanted): Promise<void> {
  watchOtherTabs();
  if (phone.pocket) {
    await openPocket();
    if (match) await loadMatch(match);
    return;
  }
  const hasOldHands = storedKeys(`${firstPrefix()}`).length > 0;
  if (entering && !hasOldHands && openAtOnce()) {
    rest = () => openPage(match, group).then(loadLatest);
    return;
  }
  await openPage(match, group);
  if (hasOldHands)
    await Promise.race([deliverOldHands(), new Promise((on) => setTimeout(on, OLD_HANDS_TIME))]);
  if (entering) rest = loadLatest;
  else await loadLatest();
}

/** `live` is false on a page of the server's, which only sends what is waiting. */
export async function settleDevice(live: boolean): Promise<void> {
  await rest?.();
  if (phone.pocket) return settlePocket();
  follow(() => live);
  let { link } = phone;
  phone.watch(() => {
    const back = link === "down" && phone.link === "up";
    ({ link } = phone);
    if (back) void deliverOldHands();
  });
  keepFiles();
  phone.changed();
}

/** A match that is not in memory yet may be in storage, or on the server. */
export async function seekMatch(id: string): Promise<void> {
  await loadMatch(id);
  if (!heldMatch(id) && phone.group && !phone.pocket) await sync().fetch(phone.group, [id]);
}

function watchOtherTabs(): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === prefixed(PING)) void readAgain();
    if (key === prefixed(FORGOTTEN) && phone.group && newValue?.includes(`"${phone.group.uid}"`))
      location.reload();
  });
  // Safari tells a page that it has put to sleep nothing of what other tabs did.
  addEventListener("pageshow", ({ persisted }) => persisted && void readAgain());
}

async function readAgain(): Promise<void> {
  await loadGroups();
  await loadLatest();
}
