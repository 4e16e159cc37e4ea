// Sending an evening, a match or a period to the chat.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changedHere } from "../../device/changes";
import { eveningParcel, exportOf, noteSent, type Parcel, sendAsFile } from "../../device/copies";
import { copyText, share } from "../../device/share";
import { phone, wholeGroup } from "../../device/store";
import { writeLink } from "../../formats/link";
import type { Copy } from "../../ledger/copy";
import { isInPlay } from "../../ledger/sheet";
import { ask } from "../ask";
import { day, eveningName } from "../dates";
import { copiesOn } from "../evenings";
import { _ } from "../words";
import { matchLines, messageOf, tableLines } from "./message";
import { deliveryText } from "./save-copy";

interface Props {
  evening?: string;
  /** One quiet line, and only while the evening is over and not sent. */
  offer?: boolean;
  copy?: Copy;
  period?: { name: string; matches: Copy[] };
}

/** `text` is a message that no share sheet took. */
interface SendResult {
  said: string;
  text?: string;
}

export function SendLink({ evening, offer, copy, period }: Props): JSX.Element | null {
  const [outcome, setOutcome] = useState<SendResult>();
  const copies = copy ? [copy] : (period?.matches ?? copiesOn(evening ?? ""));
  if (!phone.group?.can_write || !copies.length) return null;
  const due = (): boolean =>
    !copies.some(isInPlay) && copies.some(({ id }) => changedHere().includes(id));
  if (offer && !outcome && !due()) return null;

  const lines = (): string[] =>
    copy
      ? [day(copy.started), ...matchLines(copy)]
      : [period?.name ?? eveningName(evening ?? ""), ...tableLines(copies, !period)];
  const message = (parcel: Parcel): string | undefined =>
    messageOf(lines(), writeLink(exportOf(parcel), evening));

  async function send(): Promise<SendResult | undefined> {
    // A changed match that cannot be read stays on the list, and goes with the next evening.
    if (!phone.complete) await wholeGroup();
    const alone = { copies };
    const parcel = evening ? eveningParcel(evening, copies) : alone;
    const whole = message(parcel);
    if (whole) return sendText(whole, parcel);
    const shorter = evening && message(alone);
    const why = shorter
      ? _("It also carries what else has changed on this phone, so it goes as a file.")
      : _("It goes as a file instead.");
    const chosen = await ask<"file" | "link">(
      _("Too long for a chat message"),
      [why, openingAFile()],
      [
        [_("Send the file"), "file"],
        ...(shorter ? [[_("Send this evening alone, as a message"), "link"] as const] : []),
        [_("Cancel")],
      ],
    );
    if (chosen === "link" && shorter) return sendText(shorter, alone);
    return chosen && { said: deliveryText(await sendAsFile(parcel)) };
  }

  const label = copy ? _("Send the match") : period ? _("Send the matches") : _("Send the evening");
  return (
    <div class={offer ? "send-link offer" : "send-link"}>
      <button
        class={offer ? undefined : "button"}
        data-act="send-link"
        data-once
        disabled={period && !phone.complete}
        onClick={() => void send().then(setOutcome)}
      >
        {offer ? `${_("Send the evening to the chat")} ›` : label}
      </button>
      <p role="status">{outcome?.said}</p>
      {outcome?.text && (
        <textarea
          readOnly
          rows={5}
          aria-label={_("The message")}
          value={outcome.text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}

async function sendText(text: string, parcel: Parcel): Promise<SendResult | undefined> {
  const sharing = "share" in navigator ? await share({ text }) : "refused";
  if (sharing === "cancelled") return undefined;
  if (sharing === "refused" && !(await copyText(text)))
    return { said: _("Copy this message and paste it into the chat."), text };
  noteSent(parcel);
  return sharing === "sent"
    ? { said: `✓ ${_("Sent")}` }
    : { said: `✓ ${_("Copied. Now paste it into the chat.")}`, text };
}

const openingAFile = (): string => _("Whoever gets it opens it under Group, with “Open a copy”.");

export function SendFile({ parcel }: { parcel: Parcel }): JSX.Element {
  const [said, setSaid] = useState("");
  const send = async (): Promise<void> => setSaid(deliveryText(await sendAsFile(parcel)));
  return (
    <>
      <p>{openingAFile()}</p>
      <button class="button" data-once onClick={() => void send()}>
        {_("Send the file")}
      </button>
      <p role="status">{said}</p>
    </>
  );
}
