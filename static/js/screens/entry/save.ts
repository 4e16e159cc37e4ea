import { changeMatch } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { correctHand } from "../../ledger/edits";
import { playOf } from "../../ledger/order";
import { findHand, numberAt } from "../../ledger/sheet";
import type { Side } from "../../rules/records";
import { noteScoring } from "../../ui/current-match";
import { type Draft, saveDraft, withNewIdIfSaved } from "../../ui/draft/draft";
import { backTo, sheetPath } from "../../ui/navigation";
import { announce, type Notice } from "../../ui/notice";
import { unlessRefused } from "../../ui/refusals";
import { confirmed } from "../../ui/submit";
import { _ } from "../../ui/words";
import { newsOf } from "./note";
import { reviewed } from "./review";
import { takeBack } from "./undo";
import type { DraftEditor } from "./use-draft";

/** Reviews the hand, writes it and returns to the sheet. False when the player stays. */
export async function save(editor: DraftEditor): Promise<boolean> {
  const sides = await reviewed(editor);
  if (!sides || !(await mayOverwrite(editor))) return false;
  let [before, draft] = [editor.copy(), editor.draft()];
  const write = (copy: Copy): Copy => {
    // The stored copy may be ahead of the one on screen, by another tab's hand.
    [before, draft] = [copy, withNewIdIfSaved(copy, draft)];
    return saveDraft(copy, draft, sides);
  };
  if (!(await unlessRefused(() => changeMatch(before.id, write)))) return false;
  editor.finish();
  if (!draft.was) noteScoring(before);
  const outcome = draft.was ? correction(before, draft, sides) : addition(editor.copy(), draft);
  announce({ match: before.id, ...outcome });
  backTo(sheetPath(before));
  return true;
}

/** A new hand can clash, but a correction would simply replace the other phone's. */
const mayOverwrite = ({ copy, draft }: DraftEditor): Promise<boolean | undefined> =>
  confirmed([(draft().was && newsOf(copy(), draft())) ?? false]);

type Outcome = Omit<Notice, "match">;

const says = (hand: { sides: Side[] } | undefined, sides: Side[]): boolean =>
  Boolean(hand && playOf(hand.sides) === playOf(sides));

function addition(saved: Copy, draft: Draft): Outcome {
  const { id, place } = draft;
  const hand = findHand(saved, id);
  return {
    text: hand?.twins.length
      ? _("Another phone had just saved the same hand. It counts once.")
      : _("Hand %(number)s is saved.", { number: numberAt(saved, hand?.place ?? place) }),
    undo: () => takeBack(saved, id, draft),
  };
}

function correction(before: Copy, { id }: Draft, sides: Side[]): Outcome {
  const old = findHand(before, id);
  if (!old || says(old, sides)) return { text: _("No figure was changed.") };
  // Undo takes back this correction only, never one that another phone has made since.
  const revert = (copy: Copy): Copy =>
    copy.turned === before.turned && says(findHand(copy, id), sides)
      ? correctHand(copy, id, old.sides)
      : copy;
  return {
    text: _("The hand is corrected."),
    undo: () => changeMatch(before.id, revert),
  };
}
