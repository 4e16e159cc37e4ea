import { plainRoute, type Route } from "../kit/route";
import { Seat } from "./seat";
import { Tonight } from "./tonight";

export const routes: Route[] = [plainRoute("/evening", Tonight), plainRoute("/evening/seat", Seat)];
