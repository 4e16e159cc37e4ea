// All of the served app that the entry screen does not wait for.
import { deliverOldHands } from "../device/first-release";
import { follow, sync } from "../device/following";
import { keepFiles } from "../device/installing";
import { phone } from "../device/phone";
import type { Route } from "./kit/route";
import { routes as matches } from "./matches/routes";
import { routes as newMatch } from "./new-match/routes";
import { enhanceServerPage } from "./server-page";
import type { Shell } from "./shell";
import { tableRoutes } from "./table";
import { reloadWhenOutdated } from "./upgrading";

export { deliverOldHands };
// Named here too, so that all that comes first is one file, which compresses better than two.
export { routes as firstRoutes } from "./entry/routes";
export { Shell } from "./shell";
export { startPage } from "./start";

export { mayLeave } from "./kit/leaving";
export { Absent, onScreen } from "./table";

export const routes: Route[] = [...tableRoutes, ...matches, ...newMatch];

export const fetchMatch = async (id: string): Promise<unknown> =>
  phone.group && sync().fetch(phone.group, [id]);

export function settleIn(shell: Shell): void {
  follow(() => shell.isShown);
  let { link } = phone;
  phone.watch(() => {
    const back = link === "down" && phone.link === "up";
    ({ link } = phone);
    if (back) void deliverOldHands();
  });
  enhanceServerPage(shell);
  reloadWhenOutdated(shell);
  keepFiles();
  shell.draw();
}
