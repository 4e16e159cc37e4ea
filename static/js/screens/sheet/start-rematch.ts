import { addMatch, changeMatch, heldMatch, loadMatch, phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { edited } from "../../ledger/edits";
import { rematchOf } from "../../ledger/rematch";
import { localNow } from "../../ledger/time";
import { go, sheetPath } from "../kit/navigation";

/** Opens the match that follows `previous` with these seats, starting it unless a phone has. */
export async function startRematch(previous: Copy, players = previous.players): Promise<void> {
  if (previous.rematch && !heldMatch(previous.rematch)) await loadMatch(previous.rematch);
  const wanted = { players, rules: phone.group?.rules ?? previous.rules, started: localNow() };
  const { next, after } = rematchOf(previous, wanted, heldMatch);
  await addMatch(next);
  await changeMatch(after.id, (copy) => edited(copy, { rematch: next.id }));
  go(sheetPath(next));
}
