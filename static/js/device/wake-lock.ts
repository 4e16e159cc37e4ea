// Keeps the screen on where the browser allows it, which takes HTTPS.

let isWanted = false;
let asking = false;
let lock: WakeLockSentinel | undefined;

export function keepScreenOn(wanted: boolean): void {
  isWanted = wanted;
  // The lock lapses whenever the page is hidden, and Safari grants one only during a tap.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, settle);
  settle();
}

function settle(): void {
  if (asking) return;
  const held = lock?.released === false;
  if (held && !isWanted) {
    lock?.release().catch(() => undefined);
    lock = undefined;
  }
  if (held || !isWanted || document.hidden || !("wakeLock" in navigator)) return;
  asking = true;
  // eslint-disable-next-line compat/compat -- asked only where the browser has it
  navigator.wakeLock.request("screen").then(
    (granted) => {
      [lock, asking] = [granted, false];
      if (!isWanted) settle();
    },
    () => (asking = false),
  );
}
