import { matchRoute, plainRoute, type Route } from "../kit/route";
import { CheckerAlone, CheckerInMatch } from "./checker";

export const routes: Route[] = [
  plainRoute("/check", CheckerAlone),
  matchRoute("/check", CheckerInMatch),
];
