import { membersRoute, plainRoute, type Route } from "../kit/route";
import { GroupScreen } from "./group";
import { HouseRulesScreen } from "./house-rules";
import { PlayerScreen } from "./player";
import { PlayersScreen } from "./players";

export const routes: Route[] = [
  plainRoute("/group", GroupScreen),
  membersRoute("/group/players", PlayersScreen),
  membersRoute("/group/player", PlayerScreen),
  membersRoute("/group/rules", HouseRulesScreen),
];
