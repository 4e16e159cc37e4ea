// Which match the checker and the rule book speak of.
import { recall, remember } from "../device/memory";
import { heldMatch, latestMatches } from "../device/store";
import type { Copy } from "../ledger/copy";
import { isInPlay } from "../ledger/sheet";

const LAST_SCORED = "last-scored";

/** This match while it is in play, and after that its latest rematch. */
export function currentMatch(opened: Copy): Copy {
  const passed = new Set<string>();
  let current = opened;
  let next: Copy | undefined = opened;
  while (next && !passed.has(next.id)) {
    passed.add(next.id);
    if (!next.deleted) current = next;
    next = isInPlay(next) ? undefined : heldMatch(next.rematch ?? "");
  }
  return current;
}

/** With two tables in play, a phone follows the one whose score it keeps. */
export const noteScoring = ({ id }: Copy): void => remember(LAST_SCORED, id);

/** The match in the address, unless its rematch is being played. With none there, the one in play. */
export function followedMatch(opened?: Copy): Copy | undefined {
  const known = opened ?? heldMatch(recall(LAST_SCORED) ?? "");
  const current = known && currentMatch(known);
  if (current && isInPlay(current)) return current;
  return opened ?? latestMatches().find(isInPlay);
}
