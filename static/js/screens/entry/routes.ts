import { matchRoute, type Route } from "../kit/route";
import { Entry } from "./entry";

export const routes: Route[] = [
  matchRoute("/hands/new", Entry),
  matchRoute("/hands/([\\w-]+)/edit", Entry),
];
