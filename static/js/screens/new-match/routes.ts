import { h } from "preact";
import { latestMatches, phone } from "../../device/store";
import { plainRoute, type Route } from "../kit/route";
import { HistoryScreen } from "../matches/history";
import { NewMatchScreen } from "./new-match";

export const routes: Route[] = [
  plainRoute("/new", NewMatchScreen),
  plainRoute("/(?:offline)?", (props) =>
    h(
      latestMatches().length || phone.group?.can_write === false ? HistoryScreen : NewMatchScreen,
      props,
    ),
  ),
];
