import { matchRoute, plainRoute, type Route } from "../kit/route";
import { HandOverScreen } from "./hand-over";
import { OpenScreen } from "./open";

export const routes: Route[] = [
  plainRoute("/open(?:/(.*))?", OpenScreen),
  matchRoute("/hand-over", HandOverScreen),
];
