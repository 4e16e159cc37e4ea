// Every address of the app. The pocket edition has the same ones, after a "#".
import { createElement, type JSX } from "preact";
import { latestMatches, phone } from "./device/store";
import { Checker } from "./screens/checker/checker";
import { HandOverScreen } from "./screens/copies/hand-over";
import { OpenScreen } from "./screens/copies/open";
import { Entry } from "./screens/entry/entry";
import { Seat } from "./screens/evening/seat";
import { Tonight } from "./screens/evening/tonight";
import { GroupScreen } from "./screens/group/group";
import { HouseRulesScreen } from "./screens/group/house-rules";
import { PlayerNameScreen } from "./screens/group/player";
import { PlayersScreen } from "./screens/group/players";
import { PlayerScreen } from "./screens/league/player";
import { LeagueScreen } from "./screens/league/table";
import { YearScreen } from "./screens/league/year";
import { HistoryScreen } from "./screens/matches/history";
import { NewMatchScreen } from "./screens/new-match/new-match";
import { EditResult, NewResult } from "./screens/result/screens";
import { RuleBook } from "./screens/rule-book/rule-book";
import { PlayersScreen as SeatsScreen } from "./screens/settings/players";
import { SettingsScreen } from "./screens/settings/settings";
import { ShareScreen } from "./screens/share/share";
import { DealScreen } from "./screens/sheet/deal";
import { InviteScreen } from "./screens/sheet/invite";
import { SheetScreen } from "./screens/sheet/sheet";
import { Story } from "./screens/story/story";
import { TableView } from "./screens/table-view/table-view";
import { matchRoute, membersRoute, plainRoute, type Route, type ScreenProps } from "./ui/route";

/** The app's own address: the matches, or the way to the first one. */
function FrontScreen(props: ScreenProps): JSX.Element {
  const hasHistory = latestMatches().length > 0 || phone.group?.can_write === false;
  return createElement(hasHistory ? HistoryScreen : NewMatchScreen, props);
}

export const ROUTES: Route[] = [
  plainRoute("/(?:offline)?", FrontScreen),
  plainRoute("/matches", HistoryScreen),
  plainRoute("/new", NewMatchScreen),
  plainRoute("/evening", Tonight),
  plainRoute("/evening/seat", Seat),
  plainRoute("/results/new", NewResult),
  matchRoute("/edit", EditResult, "/results"),

  matchRoute("", SheetScreen),
  matchRoute("/hands/new", Entry),
  matchRoute("/hands/([\\w-]+)/edit", Entry),
  matchRoute("/deal", DealScreen),
  matchRoute("/players", SeatsScreen),
  matchRoute("/edit", SettingsScreen),
  matchRoute("/table", TableView),
  matchRoute("/story", Story),
  matchRoute("/share", ShareScreen),
  matchRoute("/invite", InviteScreen),
  matchRoute("/hand-over", HandOverScreen),
  matchRoute("/rules", RuleBook),
  matchRoute("/check", Checker),

  plainRoute("/stats", LeagueScreen),
  plainRoute("/stats/player", PlayerScreen),
  plainRoute("/stats/year", YearScreen),

  plainRoute("/rules", RuleBook),
  plainRoute("/check", Checker),

  plainRoute("/group", GroupScreen),
  membersRoute("/group/players", PlayersScreen),
  membersRoute("/group/player", PlayerNameScreen),
  membersRoute("/group/rules", HouseRulesScreen),
  plainRoute("/open(?:/(.*))?", OpenScreen),
];
