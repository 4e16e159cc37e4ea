// Every address of the app. The pocket edition has the same ones, after a "#".
import { routes as checker } from "./screens/checker/routes";
import { routes as copies } from "./screens/copies/routes";
import { routes as entry } from "./screens/entry/routes";
import { routes as evening } from "./screens/evening/routes";
import { routes as group } from "./screens/group/routes";
import type { Route } from "./screens/kit/route";
import { routes as league } from "./screens/league/routes";
import { routes as matches } from "./screens/matches/routes";
import { routes as newMatch } from "./screens/new-match/routes";
import { routes as result } from "./screens/result/routes";
import { routes as ruleBook } from "./screens/rule-book/routes";
import { routes as settings } from "./screens/settings/routes";
import { routes as share } from "./screens/share/routes";
import { routes as sheet } from "./screens/sheet/routes";
import { routes as story } from "./screens/story/routes";
import { routes as tableView } from "./screens/table-view/routes";

export const ROUTES: Route[] = [
  entry,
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
  matches,
  newMatch,
  group,
  copies,
].flat();
