// All of the served app that the entry screen does not wait for.
import { page } from "../device/page";
import type { Route } from "./kit/route";
import { routes as matches } from "./matches/routes";
import { routes as newMatch } from "./new-match/routes";
import { enhanceServerPage } from "./server-page";
import type { Shell } from "./shell";
import { tableRoutes } from "./table";
import { reloadWhenOutdated } from "./upgrading";

export { deliverOldHands } from "../device/first-release";
export { Absent, onScreen } from "./table";

export const routes: Route[] = [...tableRoutes, ...matches, ...newMatch];

export function settleIn(shell: Shell): void {
  enhanceServerPage(shell);
  reloadWhenOutdated(shell);
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register(`${page().root}/service-worker.js`).catch(() => undefined);
  shell.draw();
}
