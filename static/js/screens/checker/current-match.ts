import { heldMatch } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";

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
