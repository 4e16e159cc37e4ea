import { plainRoute, type Route } from "../kit/route";
import { GroupScreen } from "./group";
import { HouseRulesScreen } from "./house-rules";
import { NamesScreen } from "./names";

export const routes: Route[] = [
  plainRoute("/group", GroupScreen),
  plainRoute("/group/players", NamesScreen),
  plainRoute("/group/rules", HouseRulesScreen),
];
