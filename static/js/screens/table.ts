// The screens that the served app and the pocket edition share, the entry screen aside.
import { heldMatch } from "../device/store";
import { keepScreenOn } from "../device/wake-lock";
import { isInPlay } from "../ledger/sheet";
import { routes as checker } from "./checker/routes";
import { routes as evening } from "./evening/routes";
import { currentPath, sheetPath } from "./kit/navigation";
import { announce, announced, setFlashes } from "./kit/notice";
import type { Route } from "./kit/route";
import { routes as league } from "./league/routes";
import { routes as result } from "./result/routes";
import { routes as ruleBook } from "./rule-book/routes";
import { routes as settings } from "./settings/routes";
import { routes as share } from "./share/routes";
import { routes as sheet } from "./sheet/routes";
import { routes as story } from "./story/routes";
import { routes as tableView } from "./table-view/routes";

export { Absent } from "./absent";

export const tableRoutes: Route[] = [
  sheet,
  checker,
  ruleBook,
  settings,
  share,
  story,
  tableView,
  evening,
  league,
  result,
].flat();

let lastMatch = "";

export function onScreen(match: string | undefined, arrived: boolean): void {
  const copy = heldMatch(match ?? "");
  keepScreenOn(Boolean(copy && (isInPlay(copy) || currentPath().endsWith("/table"))));
  if (!arrived) return;
  setFlashes([]);
  // A notice is for the sheet that follows the change, not for a later visit.
  if (announced(lastMatch) && currentPath() !== sheetPath({ id: lastMatch })) announce();
  lastMatch = match ?? "";
}
