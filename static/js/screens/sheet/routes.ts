import { matchRoute, type Route } from "../kit/route";
import { DealScreen } from "./deal";
import { InviteScreen } from "./invite";
import { SheetScreen } from "./sheet";

export const routes: Route[] = [
  matchRoute("", SheetScreen),
  matchRoute("/deal", DealScreen),
  matchRoute("/invite", InviteScreen),
];
