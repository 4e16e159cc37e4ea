import { matchRoute, plainRoute, type Route } from "../kit/route";
import { Checker } from "./checker";

export const routes: Route[] = [plainRoute("/check", Checker), matchRoute("/check", Checker)];
