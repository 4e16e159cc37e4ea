// The served app: what every one of the server's pages loads.
import { firstPrefix, storedKeys } from "./device/memory";
import { openAtOnce, openPage } from "./device/opening";
import { page } from "./device/page";
import { heldMatch, loadLatest, phone } from "./device/store";
import { routes } from "./screens/entry/routes";
import { appUrl } from "./screens/kit/navigation";
import { Shell } from "./screens/shell";
import { matchInAddress, startPage } from "./screens/start";

// How long the server's page is hidden in the hope that the app replaces it first.
const BLANK_TIME = 600;
const OLD_HANDS_TIME = 2000;

const sleep = (time: number): Promise<void> => new Promise((wake) => setTimeout(wake, time));

function loadSheets(): Promise<unknown> | null {
  const { sheets: href = "" } = page();
  if (document.querySelector(`link[href="${href}"]`)) return null;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}

async function main(): Promise<void> {
  let loading: Promise<typeof import("./screens/later") | undefined> | undefined;
  const later = (): NonNullable<typeof loading> =>
    (loading ??= Promise.all([import("./screens/later"), loadSheets()]).then(
      ([module]) => module,
      () => undefined,
    ));
  const shell = new Shell(routes, later);
  const { kind, drawn } = page();
  const { classList } = document.body;
  if (drawn) classList.add("starting");
  void sleep(BLANK_TIME).then(() => {
    classList.remove("starting");
  });

  startPage();
  const match = matchInAddress();
  const entering = Boolean(shell.routeOf(appUrl()));
  const open = (): Promise<void> => openPage(match, appUrl()?.searchParams.get("group") ?? null);
  const hasOldHands = storedKeys(firstPrefix()).length > 0;
  const atOnce = entering && !hasOldHands && openAtOnce();
  if (!atOnce) await Promise.all([open(), entering || shell.loadLater()]);
  if (hasOldHands) await Promise.race([(await later())?.deliverOldHands(), sleep(OLD_HANDS_TIME)]);
  if (!entering) await loadLatest();
  const route = shell.routeOf(appUrl());
  const ours = kind === "missing" ? heldMatch(match ?? "") : kind === "page";
  shell.start(kind !== "shell" && !(route && ours));
  classList.remove("starting");

  // Once the first screen has been painted.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  if (atOnce) await open();
  if (entering) await loadLatest();
  await shell.loadLater();
  (await later())?.settleIn(shell);
  phone.changed();
  classList.add("loaded");
}

void main();
