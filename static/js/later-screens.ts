// The screens that a table does not need at once. They are one file, fetched after the first paint.
// Importing the entry point has the build keep all the rest in one file too.
import "./main";

export { Checker } from "./screens/checker/checker";
export { OpenScreen } from "./screens/copies/open";
export { Seat } from "./screens/evening/seat";
export { Tonight } from "./screens/evening/tonight";
export { FirstEvening } from "./screens/first-evening/first-evening";
export { GroupScreen } from "./screens/group/group";
export { HouseRulesScreen } from "./screens/group/house-rules";
export { PlayerNameScreen } from "./screens/group/player";
export { PlayersScreen } from "./screens/group/players";
export { PlayerScreen } from "./screens/league/player";
export { LeagueScreen } from "./screens/league/table";
export { YearScreen } from "./screens/league/year";
export { EditResult, NewResult } from "./screens/result/screens";
export { RuleBook } from "./screens/rule-book/rule-book";
export { PlayersScreen as SeatsScreen } from "./screens/settings/players";
export { SettingsScreen } from "./screens/settings/settings";
export { WayOutSheet } from "./screens/share/sheets";
export { DealScreen } from "./screens/sheet/deal";
export { Story } from "./screens/story/story";
export { TableView } from "./screens/table-view/table-view";
