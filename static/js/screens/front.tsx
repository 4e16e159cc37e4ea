import type { JSX } from "preact";
import { latestMatches, phone } from "../device/store";
import type { ScreenProps } from "../ui/route";
import { HistoryScreen } from "./matches/history";
import { NewMatchScreen } from "./new-match/new-match";

/** The app's own address: the matches, or the way to the first one. */
export function FrontScreen(props: ScreenProps): JSX.Element {
  const hasHistory = latestMatches().length > 0 || phone.group?.can_write === false;
  return hasHistory ? <HistoryScreen {...props} /> : <NewMatchScreen {...props} />;
}
