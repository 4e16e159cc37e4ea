import { plainRoute, type Route } from "../kit/route";
import { HistoryScreen } from "./history";

export const routes: Route[] = [plainRoute("/matches", HistoryScreen)];
