// The matches that figures are made of.
import type { JSX } from "preact";
import { latestMatches } from "../device/store";
import { openGroup, phone } from "../device/phone";
import type { Copy } from "../ledger/copy";
import { memoize } from "../ledger/memoize";
import type { Player } from "../ledger/people";
import { type Summary, summaryOf } from "../stats/summary";
import { _ } from "./words";

export const summary = (copy: Copy): Summary => summaryOf(openGroup(), copy);

// Summaries hold standing ids, so a list of them lasts only as long as the players do.
const oldestFirst = memoize<Player[], (copies: Copy[]) => Summary[]>(() =>
  memoize((copies) => copies.map(summary).reverse()),
);

/** All but the deleted, oldest first. It is the same array until a match or a player changes. */
export const playedMatches = (): Summary[] => oldestFirst(openGroup().players)(latestMatches());

export const StillComing = (): JSX.Element | null =>
  phone.complete ? null : (
    <p class="hint still-coming" role="status">
      {_("Older matches are still on their way, and are not counted yet.")}
    </p>
  );
