import { plainRoute, type Route } from "../kit/route";
import { PlayerScreen } from "./player";
import { LeagueScreen } from "./table";
import { YearScreen } from "./year";

export const routes: Route[] = [
  plainRoute("/stats", LeagueScreen),
  plainRoute("/stats/player", PlayerScreen),
  plainRoute("/stats/year", YearScreen),
];
