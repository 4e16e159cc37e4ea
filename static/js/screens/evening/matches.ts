// An evening's matches, from those that the phone holds.
import { latestMatches } from "../../device/store";
import { roundsIn } from "../../ledger/round";
import { eveningOf, localNow } from "../../ledger/time";
import type { Tables } from "../../rules/rota-history";
import { type Summary, summaryOf } from "../../stats/summary";

export const tonight = (): string => eveningOf(localNow());

export const isAbandoned = ({ in_play, finished }: Summary): boolean => !in_play && !finished;

/** Oldest first. */
export const heldOn = (evening: string): Summary[] =>
  latestMatches()
    .filter(({ started }) => eveningOf(started) === evening)
    .map(summaryOf)
    .reverse();

export const playedTonight = (): Summary[] =>
  heldOn(tonight()).filter((match) => !isAbandoned(match));

export const roundsTonight = (): Tables[] => roundsIn(playedTonight());
