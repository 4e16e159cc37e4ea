import { matchRoute, type Route } from "../kit/route";
import { Story } from "./story";

export const routes: Route[] = [matchRoute("/story", Story)];
