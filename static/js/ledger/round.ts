// The matches of a round. Phones that start the same round apart start the same matches.
import type { HouseRules } from "../rules/records";
import type { Tables } from "../rules/rota-history";
import { type Copy, newCopy } from "./copy";
import { derivedId } from "./rematch";
import { isInPlay } from "./sheet";
import { eveningOf } from "./time";

export interface RoundStart {
  tables: Tables;
  /** How many rounds the evening has had. */
  after: number;
  rules: HouseRules;
  started: string;
}

/** An id whose match was given up or deleted is passed over. */
export const matchesOf = (
  { tables, after, rules, started }: RoundStart,
  find: (id: string) => Copy | undefined,
): Copy[] =>
  tables.map((players) => {
    for (let attempt = 0; ; attempt++) {
      const id = derivedId([eveningOf(started), after, players, attempt]);
      const known = find(id);
      if (!known || isInPlay(known)) return known ?? newCopy({ id, players, rules, started });
    }
  });
