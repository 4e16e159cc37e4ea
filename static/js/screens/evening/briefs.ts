// A match in brief, which is all that an evening or a league table needs of it.
import { latestMatches } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { recordOf } from "../../ledger/sheet";
import { eveningOf, localNow } from "../../ledger/time";
import type { Outcome } from "../../rules/league";
import { roundsOf, type Tables } from "../../rules/rota-history";
import { standing } from "../../rules/standings";

export interface Brief extends Outcome {
  id: string;
  started: string;
  totals: number[];
  in_play: boolean;
}

// A table of two thousand matches is drawn again on every tap.
const briefs = new WeakMap<Copy, Brief>();

export function briefOf(copy: Copy): Brief {
  let brief = briefs.get(copy);
  if (!brief) {
    const { totals, winners, rubik, finished } = standing(recordOf(copy));
    const { id, started, players, abandoned } = copy;
    brief = { id, started, players, totals, winners, rubik, in_play: !finished && !abandoned };
    briefs.set(copy, brief);
  }
  return brief;
}

export const tonight = (): string => eveningOf(localNow());

export const isAbandoned = ({ in_play, winners }: Brief): boolean => !in_play && !winners.length;

/** The phone's matches of one evening, oldest first. */
export const heldOn = (evening: string): Brief[] =>
  latestMatches()
    .filter(({ started }) => eveningOf(started) === evening)
    .map(briefOf)
    .reverse();

export const playedTonight = (): Brief[] =>
  heldOn(tonight()).filter((brief) => !isAbandoned(brief));

export const roundsTonight = (): Tables[] => roundsOf(playedTonight());
