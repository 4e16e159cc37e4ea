// Sending an evening, a match or a period to the chat.
import type { JSX } from "preact";
import { changedHere } from "../../device/changes";
import { heldReplica } from "../../device/copies";
import { openGroup } from "../../device/group";
import { heldMatch, phone, wholeGroup } from "../../device/store";
import { editedPlayers, linkOf, packed, type Parcel, ridersOf } from "../../formats/packing";
import type { Copy } from "../../ledger/copy";
import { ask } from "../ask";
import { day, eveningName } from "../dates";
import { copiesOn } from "../evenings";
import { _ } from "../words";
import { matchLines, messageOf, roomAfter, tableLines } from "./message";
import { type Outcome, SendButton, sendFile, sendText } from "./outcome";

// Repeats fill a message only so far. A longer evening may take all that a chat allows.
const USUAL_CHARACTERS = 2500;

export const openingAFile = (): string =>
  _("Whoever gets it opens it under Group, with “Open a copy”.");

async function send(message: string | undefined, parcel: Parcel): Promise<Outcome | undefined> {
  if (message) return sendText(message, parcel.copies);
  const wanted = await ask(
    _("Too long for a chat message"),
    [_("It goes as a file instead."), openingAFile()],
    [[_("Send the file"), true], [_("Cancel")]],
  );
  return wanted ? sendFile(parcel) : undefined;
}

const sendMatches = (lines: string[], copies: Copy[]): Promise<Outcome | undefined> =>
  send(messageOf(lines, linkOf(openGroup(), { copies })), { copies });

export async function sendEvening(evening: string): Promise<Outcome | undefined> {
  if (!phone.complete) await wholeGroup();
  const held = heldReplica();
  const parcel = { evening, copies: copiesOn(evening) };
  const lines = [eveningName(evening), ...tableLines(parcel.copies, true)];
  const changed = changedHere().flatMap((id) => heldMatch(id) ?? []);
  const riders = ridersOf(held, evening, changed);
  const payload =
    packed(held, parcel, riders, roomAfter(lines, USUAL_CHARACTERS)) ??
    packed(held, parcel, riders, roomAfter(lines));
  return send(messageOf(lines, payload), { ...parcel, players: editedPlayers(held.group) });
}

interface Props {
  evening?: string;
  copy?: Copy;
  period?: { name: string; matches: Copy[] };
}

export function SendLink({ evening = "", copy, period }: Props): JSX.Element | null {
  const copies = copy ? [copy] : (period?.matches ?? copiesOn(evening));
  if (!phone.group?.can_write || !copies.length) return null;
  function sendIt(): Promise<Outcome | undefined> {
    if (copy) return sendMatches([day(copy.started), ...matchLines(copy)], copies);
    if (period) return sendMatches([period.name, ...tableLines(copies, false)], copies);
    return sendEvening(evening);
  }
  return (
    <SendButton
      label={copy ? _("Send the match") : period ? _("Send the matches") : _("Send the evening")}
      act="send-link"
      disabled={Boolean(period) && !phone.complete}
      send={sendIt}
    />
  );
}

export const SendFile = ({ parcel }: { parcel: Parcel }): JSX.Element => (
  <>
    <p>{openingAFile()}</p>
    <SendButton label={_("Send the file")} act="send-file" send={() => sendFile(parcel)} />
  </>
);
