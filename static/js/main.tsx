// Starts the app: from a server's page, from the service worker's, or as the pocket edition.
import { giveWay, nextPaint } from "./device/idle";
import { page } from "./device/page";
import { openDevice, settleDevice } from "./device/start";
import { phone } from "./device/phone";
import { laterScreens, OpenWayOut, ROUTES } from "./routes";
import { handOverDownload } from "./screens/copies/downloads";
import { restoreLanguage } from "./ui/language";
import { appUrl, matchInAddress } from "./ui/navigation";
import { stopPullToRefresh } from "./ui/swipes";
import { watchTaps } from "./ui/taps";
import { language, turkish } from "./ui/words";
import { enhanceServerPage } from "./screens/server-page";
import { Shell } from "./screens/shell";
import { reloadWhenOutdated } from "./screens/upgrading";

async function fetchTheRest(): Promise<void> {
  await giveWay();
  await Promise.all([laterScreens.untilLoaded(), turkish.untilLoaded()]);
  await nextPaint();
}

async function main(): Promise<void> {
  phone.pocket = page().kind === "pocket";
  // Each folder of a host keeps its own matches.
  if (phone.pocket) page().root = location.pathname.replace(/\/[^/]*$/, "");
  const isApp = page().kind !== "plain";
  const query = appUrl()?.searchParams ?? new URLSearchParams();
  const opening = openDevice({ match: matchInAddress(), query });
  restoreLanguage();
  watchTaps();
  document.addEventListener("click", handOverDownload, true);
  stopPullToRefresh();
  await Promise.all([opening, language() === "tr" && turkish.tryOnce()]);
  if (isApp) new Shell(ROUTES, OpenWayOut).start();
  else enhanceServerPage();
  await nextPaint();
  const rest = isApp && fetchTheRest();
  await settleDevice(isApp);
  if (isApp) reloadWhenOutdated();
  await rest;
  document.body.classList.add("loaded");
}

void main();
