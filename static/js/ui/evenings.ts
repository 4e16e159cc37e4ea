// An evening's matches, from those that the phone holds.
import { openGroup } from "../device/phone";
import { latestMatches } from "../device/store";
import type { Copy } from "../ledger/copy";
import { memoize } from "../ledger/memoize";
import { roundsIn } from "../ledger/round";
import { eveningOf, localNow } from "../ledger/time";
import { groupBy } from "../rules/lists";
import type { Tables } from "../rules/rota-history";
import { isAbandoned, type Summary } from "../stats/summary";
import { summary } from "./played";

export const tonight = (): string => eveningOf(localNow());

// The store gives the same list until a match changes.
const byEvening = memoize((copies: Copy[]) => groupBy(copies, ({ started }) => eveningOf(started)));

export const evenings = (): string[] => [...byEvening(latestMatches()).keys()].sort();

/** Newest first. */
export const copiesOn = (evening: string): Copy[] => byEvening(latestMatches()).get(evening) ?? [];

/** Oldest first. */
export const heldOn = (evening: string): Summary[] => copiesOn(evening).map(summary).reverse();

export const playedTonight = (): Summary[] =>
  heldOn(tonight()).filter((match) => !isAbandoned(match));

export const roundsTonight = (): Tables[] =>
  roundsIn(
    openGroup(),
    playedTonight().map(({ copy }) => copy),
  );
