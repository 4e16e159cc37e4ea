// What stays said about a match for as long as it is so.
import type { JSX } from "preact";
import { heldMatch, isHeldUp } from "../../device/store";
import { phone } from "../../device/phone";
import { edited } from "../../ledger/copy";
import { setDeleted } from "../../ledger/edits";
import { change, type Edit } from "../../ui/change-match";
import { focusNext } from "../../ui/focus";
import type { SheetProps } from "../../ui/hands";
import { href, sheetPath } from "../../ui/navigation";
import { Button, Buttons } from "../../ui/parts/button";
import { Notice } from "../../ui/parts/notice";
import { summary } from "../../ui/played";
import { twoSeatsWarning } from "../../ui/two-seats";
import { _ } from "../../ui/words";
import { movedOn } from "./start-rematch";

export function Notices({ copy, result, writable }: SheetProps): JSX.Element {
  const apply = (edit: Edit) => async () => {
    await change(copy, edit);
    focusNext(".dock .primary");
  };
  const refusal = phone.matches.get(copy.id)?.refusal;
  const twoSeats = twoSeatsWarning(summary(copy));
  const restore = { label: _("Restore"), onClick: apply((now) => setDeleted(now, false)) };
  const playOn = {
    label: _("Play on"),
    onClick: apply((now) => edited(now, { abandoned: false })),
  };
  return (
    <>
      {twoSeats && (
        <Notice key="seats" kind="warning">
          {twoSeats}
        </Notice>
      )}
      {refusal && (
        <Notice key="refused" kind="error">
          {_("This match stays on this phone. The server says: %(reason)s", { reason: refusal })}
        </Notice>
      )}
      {!refusal && phone.link !== "down" && isHeldUp(copy.id) && (
        <Notice key="unsent" kind="warning">
          {_("Not sent yet")}
        </Notice>
      )}
      {copy.deleted && (
        <Notice key="deleted" kind="warning" action={phone.group?.can_write && restore}>
          {_("This match is deleted. It counts for nothing.")}
        </Notice>
      )}
      {!copy.deleted && copy.abandoned && !result.finished && (
        <Notice key="abandoned" kind="warning" action={writable && playOn}>
          {_("This match was abandoned.")}
        </Notice>
      )}
      {copy.rematch &&
        heldMatch(copy.rematch)?.deleted === false &&
        !(writable && result.finished && movedOn(copy)) && (
          <Buttons key="rematch">
            <Button href={href(sheetPath({ id: copy.rematch }))}>{_("Go to the rematch")}</Button>
          </Buttons>
        )}
    </>
  );
}
