// Where play leads on to another phone: from a winner's screen, and from a second table.
import type { JSX } from "preact";
import { changedHere, uncopied } from "../../device/changes";
import { isLastingRefused } from "../../device/installing";
import { isHeldUp } from "../../device/store";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";
import { eveningOf } from "../../ledger/time";
import { copiesOn } from "../evenings";
import { Buttons } from "../parts/button";
import { _ } from "../words";
import { SendButton } from "./outcome";
import { sendEvening } from "./send-link";
import { BackUpButton, InviteButton } from "./ways-out";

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
        label={_("Send the evening to the chat")}
        act="send-link"
        kind="quiet"
        send={() => sendEvening(evening)}
      />
      {atRisk && (
        <Buttons>
          <BackUpButton kind="quiet" />
        </Buttons>
      )}
    </>
  );
}

export const mayBeErased = (): string =>
  _("This browser may erase its matches. Share the evening, or back up.");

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
    <>
      <p class="hint">{_("Hand table %(number)s over to another phone", { number })}</p>
      <Buttons>
        <InviteButton copy={copy} small />
      </Buttons>
    </>
  );
}
