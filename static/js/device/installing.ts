import { page } from "./page";

/** Lets the app open with no signal. Plain HTTP has no service workers. */
export function keepFiles(): void {
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register(`${page().root}/service-worker.js`).catch(() => undefined);
}
