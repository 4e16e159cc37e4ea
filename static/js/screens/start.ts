// What the served app and the pocket edition both do on every page.
import { prefixed } from "../device/memory";
import { FORGOTTEN } from "../device/opening";
import { loadGroups, loadLatest, loadMatch, phone, PING } from "../device/store";
import { restoreLanguage } from "./kit/language";
import { stopPullToRefresh } from "./kit/swipes";
import { appUrl } from "./kit/navigation";
import { watchTaps } from "./kit/taps";

export const matchInAddress = (): string | undefined =>
  /^\/(?:matches|results)\/([\w-]+)/.exec(appUrl()?.pathname ?? "")?.[1];

export function startPage(): void {
  restoreLanguage();
  watchTaps();
  stopPullToRefresh();
  addEventListener("storage", ({ key, newValue }) => {
    if (key === prefixed(PING)) void readAgain();
    if (key === prefixed(FORGOTTEN) && phone.group && newValue?.includes(`"${phone.group.uid}"`))
      location.reload();
  });
  // Safari tells a page that it has put to sleep nothing of what other tabs did.
  addEventListener("pageshow", ({ persisted }) => persisted && void readAgain());
  addEventListener("beforeunload", (event) => {
    if (phone.held.some((held) => held.unstored && (held.unsent || phone.pocket)))
      event.preventDefault();
  });
}

async function readAgain(): Promise<void> {
  const match = matchInAddress();
  await loadGroups();
  await Promise.all([loadLatest(), match && loadMatch(match)]);
}
