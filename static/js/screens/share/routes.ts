import { matchRoute, type Route } from "../kit/route";
import { ShareScreen } from "./share";

export const routes: Route[] = [matchRoute("/share", ShareScreen)];
