import { remember } from "../../device/memory";
import { changeMatch, heldMatch } from "../../device/store";
import { type Copy, findHand } from "../../ledger/copy";
import { draftKey, draftOf } from "../entry/draft/draft";
import { deleteHand } from "../../ledger/edits";
import { go, sheetPath } from "../kit/navigation";

/** Takes a hand off the sheet and back into the entry screen, where it keeps its id and place. */
export async function takeBack({ id }: Pick<Copy, "id">, handId: string): Promise<void> {
  const copy = heldMatch(id);
  const hand = copy && findHand(copy, handId);
  if (!hand) return;
  remember(draftKey(id), draftOf(copy, hand));
  await changeMatch(id, (current) => deleteHand(current, handId));
  go(`${sheetPath(copy)}/hands/new`);
}
