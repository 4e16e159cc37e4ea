import type { Query } from "../../rules/queries";
import { joinNames } from "../../ui/phrases";
import { QUERIES } from "../../ui/wording";
import { _ } from "../../ui/words";

export const queryText = ({ code, seats, facts }: Query, players: readonly string[]): string =>
  (seats.length ? `${joinNames(seats, players)}: ` : "") + _(QUERIES[code], facts);
