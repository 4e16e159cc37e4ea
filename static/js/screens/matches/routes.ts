import { plainRoute, type Route } from "../kit/route";
import { MatchesScreen } from "./matches";

export const routes: Route[] = [
  {
    ...plainRoute("/matches", MatchesScreen),
    unless: (query) => [...query.keys()].some((name) => name !== "group"),
  },
];
