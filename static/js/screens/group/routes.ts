import { plainRoute, type Route } from "../kit/route";
import { NewMatchScreen } from "../new-match/new-match";
import { GroupScreen } from "./group";
import { HistoryScreen } from "../matches/history";
import { HouseRulesScreen } from "./house-rules";
import { NamesScreen } from "./names";

export const routes: Route[] = [
  plainRoute("/(?:new)?", NewMatchScreen),
  plainRoute("/matches", HistoryScreen),
  plainRoute("/group", GroupScreen),
  plainRoute("/group/players", NamesScreen),
  plainRoute("/group/rules", HouseRulesScreen),
];
