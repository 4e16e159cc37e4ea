import { matchRoute, plainRoute, type Route } from "../kit/route";
import { RuleBook } from "./rule-book";

export const routes: Route[] = [plainRoute("/rules", RuleBook), matchRoute("/rules", RuleBook)];
