// Keeps exchanging with the server: each second while a screen follows, and at once after a change.
import { writeLocal, readLocal } from "./memory";
import { phone } from "./phone";
import { request } from "./server";
import { AHEAD, keeper } from "./store";
import { Sync } from "./sync";

const EVERY = 1000;

let made: Sync | undefined;
let running: Promise<void> | undefined;

export const sync = (): Sync => (made ??= new Sync(keeper(), request));

/** One at a time, so that replies never cross. */
export const exchange = (): Promise<void> =>
  (running ??= sync()
    .exchange()
    .finally(() => (running = undefined)));

export function follow(isLive: () => boolean): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hasWork = (): boolean => sync().waiting().length > 0;

  async function turn(): Promise<void> {
    if (running) return;
    clearTimeout(timer);
    if (hasWork() || (!document.hidden && (isLive() || !phone.asked))) await exchange();
    if (readLocal(AHEAD) && !phone.held.some(({ unsent }) => unsent)) writeLocal(AHEAD, undefined);
    clearTimeout(timer);
    timer = setTimeout(wake, hasWork() && phone.link === "up" ? 0 : EVERY);
  }

  function wake(): void {
    if (running) void running.then(() => (timer = setTimeout(wake)));
    else void turn();
  }

  phone.watch(() => {
    if (!running && phone.link === "up" && hasWork()) setTimeout(wake);
  });
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  wake();
}
