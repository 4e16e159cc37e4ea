import { h } from "preact";
import { latestMatches, phone } from "../../device/store";
import { plainRoute, type Route } from "../kit/route";
import { MatchesScreen } from "../matches/matches";
import { NewMatchScreen } from "./new-match";

export const routes: Route[] = [
  { ...plainRoute("/new", NewMatchScreen), unless: (query) => query.has("plain") },
  plainRoute("/(?:offline)?", (props) =>
    latestMatches().length || phone.group?.can_write === false
      ? h(MatchesScreen, {})
      : h(NewMatchScreen, props),
  ),
];
