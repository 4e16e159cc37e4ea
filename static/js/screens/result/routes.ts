import { matchRoute, plainRoute, type Route } from "../kit/route";
import { EditResult, NewResult } from "./screens";

export const routes: Route[] = [
  plainRoute("/results/new", NewResult),
  matchRoute("/edit", EditResult, "/results"),
];
