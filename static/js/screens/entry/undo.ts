import { changeMatch, heldMatch } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { findHand } from "../../ledger/sheet";
import { takeBackHand } from "../../ledger/edits";
import type { Draft } from "../../ui/draft/draft";
import { keepAsDraft } from "../../ui/draft/kept-drafts";
import { go } from "../../ui/navigation";
import { announce } from "../../ui/notice";
import { _ } from "../../ui/words";

/** Takes a hand off the sheet and back into the entry screen, unless another phone saved it too. */
export async function takeBack(
  { id }: Pick<Copy, "id">,
  handId: string,
  saved: Draft,
): Promise<void> {
  await changeMatch(id, (now) => takeBackHand(now, handId));
  const copy = heldMatch(id);
  const hand = copy && findHand(copy, handId);
  if (!hand) return;
  if (hand.state === "deleted") go(keepAsDraft(copy, hand, saved));
  else announce({ match: id, text: _("Another phone saved this hand too, so it stays.") });
}
