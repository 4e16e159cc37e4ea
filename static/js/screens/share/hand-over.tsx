// A match goes to another phone through that phone's own camera app.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { openGroup, phone } from "../../device/phone";
import { linkOf } from "../../formats/packing";
import type { Copy } from "../../ledger/copy";
import { Notice } from "../../ui/parts/notice";
import { linkAddress } from "../../ui/sending/addresses";
import { QrCode } from "../../ui/sending/qr-code";
import { SendFile } from "../../ui/sending/send-link";
import { _ } from "../../ui/words";

// A longer code is too fine for a camera to read off a screen.
const QR_CHARACTERS = 1000;

export function HandOver({ copy }: { copy: Copy }): JSX.Element | null {
  const parcel = { copies: [copy] };
  const payload = useMemo(
    () => linkOf(openGroup(), parcel, { served: !phone.pocket }),
    [copy, phone.group],
  );
  const link = payload && linkAddress(payload);
  if (!phone.group?.can_write) return null;
  return (
    <>
      {link && link.length <= QR_CHARACTERS ? (
        <>
          <p>
            {phone.pocket
              ? _("Scan this with the other phone's camera, and play on there.")
              : _(
                  "To play on in the pocket app, scan this on that phone, tap “Copy for the app”, and paste it there under Group. To play on in this group, choose “Can enter hands” instead.",
                )}
          </p>
          <QrCode text={link} />
        </>
      ) : (
        <Notice kind="warning">
          <p>{_("This match is too long for a QR code, so it goes as a file.")}</p>
          <SendFile parcel={parcel} />
        </Notice>
      )}
      <p class="hint">{_("Afterwards, that phone's message brings this one up to date.")}</p>
    </>
  );
}
