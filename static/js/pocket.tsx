// The pocket edition: the same app from static files, with the phone as its only copy.
import { page } from "./device/page";
import { openPocket, settlePocket } from "./device/pocket";
import { latestMatches, loadMatch } from "./device/store";
import { isInPlay } from "./ledger/sheet";
import { routes as entry } from "./screens/entry/routes";
import { setAdvice } from "./screens/kit/frame";
import { currentPath, go, sheetPath } from "./screens/kit/navigation";
import { Advice } from "./screens/copies/advice";
import { routes as pocket } from "./screens/group/routes";
import { Shell } from "./screens/shell";
import { matchInAddress, startPage } from "./screens/start";
import { Absent, onScreen, tableRoutes } from "./screens/table";

async function main(): Promise<void> {
  // Each folder of a host keeps its own matches.
  page().root = location.pathname.replace(/\/[^/]*$/, "");
  const opening = openPocket();
  startPage();
  setAdvice(Advice);
  const routes = [...pocket, ...tableRoutes];
  const shell = new Shell(entry, () => Promise.resolve({ routes, Absent, onScreen }));
  await Promise.all([opening, shell.loadLater()]);
  const match = matchInAddress();
  if (match) await loadMatch(match);
  if (currentPath() === "/") {
    const playing = latestMatches().find(isInPlay);
    go(playing ? sheetPath(playing) : "/new", { replace: true });
  }
  shell.start(false);
  await settlePocket();
}

void main();
