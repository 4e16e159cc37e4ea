// Every address of the app. The pocket edition has the same ones, after a "#".
import { type ComponentType, createElement, type JSX } from "preact";
import { Deferred } from "./device/deferred";
import { latestMatches } from "./device/store";
import { phone } from "./device/phone";
import { Entry } from "./screens/entry/entry";
import { HistoryScreen } from "./screens/matches/history";
import { NewMatchScreen } from "./screens/new-match/new-match";
import { SheetScreen } from "./screens/sheet/sheet";
import { Awaited } from "./ui/awaited";
import { matchRoute, membersRoute, plainRoute, type Route, type ScreenProps } from "./ui/route";
import { wayOut } from "./ui/sending/ways-out";

type Later = typeof import("./later-screens");

export const laterScreens = new Deferred<Later>(
  "later-screens.js",
  () => import("./later-screens"),
);

function later<Name extends keyof Later>(name: Name): Later[Name] {
  const Screen = (props: object): JSX.Element => {
    const arrived = laterScreens.module?.[name] as ComponentType | undefined;
    return arrived ? createElement(arrived, props) : createElement(Awaited, { file: laterScreens });
  };
  return Screen as Later[Name];
}

/** The app's own address: the matches, or the way to the first one. */
function FrontScreen(props: ScreenProps): JSX.Element {
  const hasHistory = latestMatches().length > 0 || phone.group?.can_write === false;
  return createElement(hasHistory ? HistoryScreen : NewMatchScreen, props);
}

/** Share, Invite or Back up, over whichever screen opened it. */
export function OpenWayOut(): JSX.Element | null {
  const Sheet = laterScreens.module?.WayOutSheet;
  return Sheet && wayOut ? createElement(Sheet, { way: wayOut }) : null;
}

export const ROUTES: Route[] = [
  plainRoute("/(?:offline)?", FrontScreen),
  plainRoute("/matches", HistoryScreen),
  plainRoute("/new", NewMatchScreen),
  plainRoute("/evening", later("Tonight")),
  plainRoute("/evening/seat", later("Seat")),
  plainRoute("/results/new", later("NewResult")),
  matchRoute("/edit", later("EditResult"), "/results"),

  matchRoute("", SheetScreen),
  matchRoute("/hands/new", Entry),
  matchRoute("/hands/([\\w-]+)/edit", Entry),
  matchRoute("/deal", later("DealScreen")),
  matchRoute("/players", later("SeatsScreen")),
  matchRoute("/edit", later("SettingsScreen")),
  matchRoute("/table", later("TableView")),
  matchRoute("/story", later("Story")),
  matchRoute("/rules", later("RuleBook")),
  matchRoute("/check", later("Checker")),

  plainRoute("/stats", later("LeagueScreen")),
  plainRoute("/stats/player", later("PlayerScreen")),
  plainRoute("/stats/year", later("YearScreen")),

  plainRoute("/rules", later("RuleBook")),
  plainRoute("/rules/first-evening", later("FirstEvening")),
  plainRoute("/check", later("Checker")),

  plainRoute("/group", later("GroupScreen")),
  membersRoute("/group/players", later("PlayersScreen")),
  membersRoute("/group/player", later("PlayerNameScreen")),
  membersRoute("/group/rules", later("HouseRulesScreen")),
  plainRoute("/open(?:/(.*))?", later("OpenScreen")),
];
