// Keeps exchanging with the server: each second while a screen follows, and at once after a change.
import { isIdle } from "./idle";
import { readLocal, writeLocal } from "./memory";
import { noteMerges } from "./overruled";
import { phone } from "./phone";
import { request } from "./server";
import { AHEAD, keeper } from "./store";
import { Sync } from "./sync";

const EVERY = 1000;

let made: Sync | undefined;

export const sync = (): Sync => (made ??= new Sync(keeper(), request, noteMerges));

/** Unless `live`, it asks for news once, and then only sends. One exchange runs at a time. */
export function follow(live: boolean): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [running, woken] = [false, false];

  async function turn(): Promise<void> {
    clearTimeout(timer);
    woken = running;
    if (running) return;
    running = true;
    try {
      if (sync().hasNews || (!document.hidden && (live || !phone.asked)))
        await sync().exchange(isIdle());
      if (readLocal(AHEAD) && !phone.unsent.length) writeLocal(AHEAD, undefined);
    } finally {
      running = false;
      const more = sync().hasNews || (sync().isBehind && isIdle() && !document.hidden);
      timer = setTimeout(wake, woken || (more && phone.link === "up") ? 0 : EVERY);
    }
  }

  const wake = (): void => void turn();
  let [uid, loaded] = [phone.group?.uid, phone.matches.loaded];
  phone.watch(() => {
    const moved = uid !== phone.group?.uid || loaded !== phone.matches.loaded;
    [uid, loaded] = [phone.group?.uid, phone.matches.loaded];
    if (moved || (!running && phone.link === "up" && sync().hasNews)) setTimeout(wake);
  });
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  wake();
}
