// A match that two phones began under two ids is made one as soon as both are here, however they came.
import { updateOwnFacts } from "../device/losses";
import { heldMatch, openUid, repository, storedMatches } from "../device/store";
import { phone } from "../device/phone";
import type { Copy } from "../ledger/copy";
import { originalOf, withRetakesJoined } from "../ledger/derived-ids";
import { moveDrafts } from "./draft/kept-drafts";
import { appUrl, go, onArrival } from "./navigation";

export function watchRetakes(): void {
  let seen: Copy[] | undefined;
  phone.watch(() => {
    if (seen === storedMatches()) return;
    seen = storedMatches();
    if (phone.group?.can_write) joinRetakes(seen);
    followOriginals();
  });
  onArrival(followOriginals);
}

function joinRetakes(copies: Copy[]): void {
  const changing = withRetakesJoined(copies).map(({ id }) => id);
  if (!changing.length) return;
  // Both of each pair are read afresh, though only one may change.
  const pairs = copies.flatMap((copy) => {
    const original = originalOf(copy, heldMatch);
    return original ? [original.id, copy.id] : [];
  });
  void repository().edit(openUid(), [...new Set([...changing, ...pairs])], (group, held) => ({
    group,
    matches: withRetakesJoined([...held.values()]),
  }));
}

/** Whoever is in a joined retake goes on in its original, with what they had typed. */
function followOriginals(): void {
  for (const retake of storedMatches().filter(({ deleted }) => deleted)) {
    const original = originalOf(retake, heldMatch);
    if (!original) continue;
    moveDrafts(retake, original);
    // Its deletion is no loss to tell of.
    updateOwnFacts(openUid(), retake.id, (own) => (own.length ? [] : own));
    const url = appUrl();
    if (url?.pathname.includes(retake.id))
      go(url.pathname.replace(retake.id, original.id) + url.search, { replace: true });
  }
}
