// Where play leads on to another phone: from a winner's screen, and from a second table.
import type { JSX } from "preact";
import { changedHere, uncopied } from "../../device/changes";
import { isLastingRefused } from "../../device/installing";
import { isHeldUp, phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";
import { eveningOf } from "../../ledger/time";
import { copiesOn } from "../evenings";
import { href, sheetPath } from "../navigation";
import { _ } from "../words";
import { SendButton } from "./outcome";
import { SaveCopy } from "./save-copy";
import { sendEvening } from "./send-link";

/** `copy` is finished. A pocket phone cannot see another table end, so it does not wait for that. */
export function OfferToSend({ copy }: { copy: Copy }): JSX.Element | null {
  const evening = eveningOf(copy.started);
  const copies = copiesOn(evening);
  const heldUp = !phone.pocket && isHeldUp(copy.id);
  const keptHere = copies.some(({ id }) => changedHere().includes(id));
  const due = heldUp || (keptHere && (phone.pocket || !copies.some(isInPlay)));
  if (!phone.group?.can_write || !due) return null;
  const atRisk = isLastingRefused() && uncopied().includes(copy.id);
  return (
    <>
      {heldUp && <p class="hint">{_("The server lacks these hands. A message can carry them.")}</p>}
      {atRisk && <p class="hint">{mayBeErased()}</p>}
      <SendButton
        label={`${_("Send the evening to the chat")} ›`}
        act="send-link"
        look="offer"
        send={() => sendEvening(evening)}
      />
      {atRisk && <SaveCopy />}
    </>
  );
}

export const mayBeErased = (): string =>
  _("This browser may erase its matches. Send the evening, or save a copy.");

/** Pocket phones do not follow each other, so each further table needs a phone of its own. */
export function HandTableOver({
  copy,
  number,
}: {
  copy: Copy;
  number: number;
}): JSX.Element | null {
  if (!phone.pocket || number < 2) return null;
  return (
    <div class="buttons">
      <a class="button" href={href(`${sheetPath(copy)}/hand-over`)}>
        {_("Hand table %(number)s over to another phone", { number })}
      </a>
    </div>
  );
}
