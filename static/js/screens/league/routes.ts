import { phone } from "../../device/store";
import { plainRoute, type Route } from "../kit/route";
import { LeagueTable } from "./table";

export const routes: Route[] = [
  { ...plainRoute("/stats", LeagueTable), unless: () => !phone.pocket },
];
