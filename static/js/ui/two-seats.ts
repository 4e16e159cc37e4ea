import type { Summary } from "../stats/summary";
import { nameOf } from "./names";
import { _ } from "./words";

/** Why a match counts for nobody, if so. */
export const twoSeatsWarning = ({ seatedTwice, copy }: Summary): string | undefined =>
  seatedTwice && !copy.deleted
    ? _(
        "%(name)s has two seats in this match, so it counts for nobody. Check its players and totals.",
        { name: nameOf(seatedTwice) },
      )
    : undefined;
