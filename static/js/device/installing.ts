// Making the app at home on a phone: its files, its icon, and storage that lasts.
import { page } from "./page";
import { phone } from "./phone";

let offer: (Event & { prompt(): Promise<unknown> }) | undefined;

/** Lets the app open with no signal. Plain HTTP has no service workers. */
export function keepFiles(): void {
  if (!("serviceWorker" in navigator)) return;
  // An installed app is seldom loaded afresh, so the worker looks over its files at each return too.
  document.addEventListener("visibilitychange", () =>
    navigator.serviceWorker.controller?.postMessage(""),
  );
  navigator.serviceWorker
    .register(`${page().root}/service-worker.js`)
    // Chromium's own check waits for a quiet network, which polls on a weak signal never leave.
    .then((registration) => registration.update())
    .catch(() => undefined);
}

// Chromium fires this once, early in the page's life. Other browsers install from their own menu.
globalThis.addEventListener?.("beforeinstallprompt", (event) => {
  offer = event as typeof offer;
  phone.changed();
});

export const canInstall = (): boolean => Boolean(offer);

export function install(): void {
  void offer?.prompt();
  offer = undefined;
  phone.changed();
}

let lastingRefused = false;

/** False until the browser has been asked. */
export const isLastingRefused = (): boolean => lastingRefused;

export async function askForLastingStorage(): Promise<void> {
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  lastingRefused = !(await storage?.persist?.());
  phone.changed();
}
