// Keeps exchanging with the server: each second while a screen follows, and at once after a change.
import { isIdle } from "./idle";
import { noteMerges } from "./losses";
import { phone } from "./phone";
import { request } from "./server";
import { repository } from "./store";
import { Sync } from "./sync";

const EVERY = 1000;

let made: Sync | undefined;

export const sync = (): Sync => (made ??= new Sync(repository(), request, noteMerges));

/** Unless `live`, it asks for news once, and then only sends. One exchange runs at a time. */
export function follow(live: boolean): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running = false;
  let wokenMeanwhile = false;

  const isDue = (): boolean => sync().hasNews || (!document.hidden && (live || !phone.asked));

  async function turn(): Promise<void> {
    clearTimeout(timer);
    wokenMeanwhile = running;
    if (running) return;
    running = true;
    try {
      if (isDue()) await sync().exchange(isIdle());
    } finally {
      running = false;
      timer = setTimeout(wake, wokenMeanwhile || hasMoreToDo() ? 0 : EVERY);
    }
  }

  const wake = (): void => void turn();
  let uid = phone.group?.uid;
  let { loaded } = phone.matches;
  phone.watch(() => {
    const groupMoved = uid !== phone.group?.uid || loaded !== phone.matches.loaded;
    uid = phone.group?.uid;
    loaded = phone.matches.loaded;
    if (groupMoved || (!running && phone.link === "up" && sync().hasNews)) setTimeout(wake);
  });
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  wake();
}

function hasMoreToDo(): boolean {
  const mayFetch = sync().isBehind && isIdle() && !document.hidden;
  return phone.link === "up" && (sync().hasNews || mayFetch);
}
