import { matchRoute, type Route } from "../kit/route";
import { TableView } from "./table-view";

export const routes: Route[] = [matchRoute("/table", TableView)];
