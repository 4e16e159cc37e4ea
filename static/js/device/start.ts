// What the phone does before the first screen is drawn, and what it leaves until afterwards.
import { deliverOldHands } from "./first-release";
import { follow, sync } from "./following";
import { loadFirst, tellServerOfGroup } from "./groups";
import { sleep, watchTouches } from "./idle";
import { askForLastingStorage, keepFiles } from "./installing";
import { firstPrefix, storedKeys } from "./memory";
import { loadMatch, openAtOnce, openPage } from "./opening";
import { changeOnlyAfter, heldMatch, keeper, loadRest, phone } from "./store";
import { watchStorage } from "./tabs";

/** What the address asks for. */
export interface Wanted {
  match: string | undefined;
  group: string | null;
  /** The entry screen, which needs no other match. */
  entering: boolean;
}

const OLD_HANDS_TIME = 2000;

let finishOpening: (() => Promise<unknown>) | undefined;

const openUid = (): string => phone.group?.uid ?? "";

/** Some browsers ask the user about lasting storage, so not before there is something to lose. */
const holdsOnlyCopy = (): boolean => (phone.pocket ? phone.matches.size : phone.unsent.length) > 0;

/** Resolves as soon as the first screen can be drawn. */
export async function openDevice({ match, group, entering }: Wanted): Promise<void> {
  phone.asked = phone.pocket;
  watchTouches();
  const hasOldHands = !phone.pocket && storedKeys(firstPrefix()).length > 0;
  if (entering && !hasOldHands && openAtOnce()) {
    changeOnlyAfter(
      new Promise((opened) => {
        finishOpening = () => openPage(match, group).then(opened);
      }),
    );
    return;
  }
  await openPage(match, group);
  if (hasOldHands) await Promise.race([deliverOldHands(), sleep(OLD_HANDS_TIME)]);
  if (!entering) await loadFirst(openUid());
}

/** `live` is false on a page of the server's, which only sends what is waiting. */
export async function settleDevice(live: boolean): Promise<void> {
  await finishOpening?.();
  watchStorage(live);
  keepFiles();
  const stop = phone.watch(() => holdsOnlyCopy() && stop() && void askForLastingStorage());
  if (!phone.pocket) {
    await keeper().load((storage) => storage.unsent());
    follow(live);
    let { link } = phone;
    phone.watch(() => {
      const back = link !== "up" && phone.link === "up";
      ({ link } = phone);
      if (back) void deliverOldHands();
      if (back && phone.groups.size > 1) tellServerOfGroup();
    });
  }
  phone.changed();
  if (live) await loadRest();
}

/** A match that is not in memory yet may be in storage, or on the server. */
export async function seekMatch(id: string): Promise<void> {
  await loadMatch(openUid(), id);
  if (!heldMatch(id) && !phone.pocket) await sync().fetch(openUid(), [id]);
}
