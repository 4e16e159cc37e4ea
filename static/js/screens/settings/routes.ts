import { matchRoute, type Route } from "../kit/route";
import { PlayersScreen } from "./players";
import { SettingsScreen } from "./settings";

export const routes: Route[] = [
  matchRoute("/edit", SettingsScreen),
  matchRoute("/players", PlayersScreen),
];
