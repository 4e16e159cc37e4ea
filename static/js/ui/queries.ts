import type { Query } from "../rules/queries";
import { joinNames } from "./phrases";
import { QUERIES } from "./wording";
import { _ } from "./words";

export const queryText = ({ code, seats, facts }: Query, players: readonly string[]): string =>
  (seats.length ? `${joinNames(seats, players)}: ` : "") + _(QUERIES[code], facts);
