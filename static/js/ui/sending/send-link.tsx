// Sending an evening, a match or a period to the chat.
import type { JSX } from "preact";
import { changedHere } from "../../device/changes";
import { heldReplica } from "../../device/copies";
import { heldMatch, wholeGroup } from "../../device/store";
import { openGroup, phone } from "../../device/phone";
import { editedPlayers, linkOf, packed, type Parcel, ridersOf } from "../../formats/packing";
import type { Copy } from "../../ledger/copy";
import { ask } from "../ask";
import { copiesOn } from "../evenings";
import { type Card, cardLines, cardText } from "../picture/card";
import { _ } from "../words";
import { messageOf, roomAfter } from "./message";
import { type Outcome, SendButton, sendFile, sendText } from "./outcome";
import { eveningCard } from "./posters";

// Repeats fill a message only so far. A longer evening may take all that a chat allows.
const USUAL_CHARACTERS = 2500;
const FEWEST_ROWS = 12;

export const openingAFile = (): string =>
  _("Whoever gets it opens it under Group, with “Open a copy”.");

async function offerFile(parcel: Parcel): Promise<Outcome | undefined> {
  const wanted = await ask(
    _("Too long for a chat message"),
    [_("It goes as a file instead."), openingAFile()],
    [[_("Send the file"), true], [_("Cancel")]],
  );
  return wanted ? sendFile(parcel) : undefined;
}

async function send(
  card: Card,
  message: string | undefined,
  parcel: Parcel,
): Promise<Outcome | undefined> {
  if (!message) return offerFile(parcel);
  const outcome = await sendText(message, parcel.copies);
  if (!outcome || message.startsWith(cardText(card))) return outcome;
  const shortened = _("The message was shortened to fit the chat. The picture has everything.");
  return { ...outcome, said: `${outcome.said} ${shortened}` };
}

/** A message gives way to its link: first the remarks go, and then the results, which the link holds. */
function versionsOf(card: Card): string[][] {
  const results = (card.results ?? []).map(({ sides }) => ({ sides, remark: "" }));
  const rows = card.rows.slice(0, FEWEST_ROWS);
  const briefer = { ...card, rows, results, points: [] };
  return [card, briefer, { ...briefer, results: [] }].map(cardLines);
}

export function sendMatches(card: Card, copies: Copy[]): Promise<Outcome | undefined> {
  const payload = linkOf(openGroup(), { copies });
  const messages = versionsOf(card).map((lines) => messageOf(lines, payload));
  return send(card, messages.find(Boolean), { copies });
}

export async function sendEvening(evening: string): Promise<Outcome | undefined> {
  if (!phone.complete) await wholeGroup();
  const held = heldReplica();
  const parcel = { evening, copies: copiesOn(evening) };
  const changed = changedHere().flatMap((id) => heldMatch(id) ?? []);
  const riders = ridersOf(held, evening, changed);
  const card = eveningCard(evening);
  let message: string | undefined;
  for (const lines of versionsOf(card)) {
    message ??= messageOf(
      lines,
      packed(held, parcel, riders, roomAfter(lines, USUAL_CHARACTERS)) ??
        packed(held, parcel, riders, roomAfter(lines)),
    );
  }
  return send(card, message, { ...parcel, players: editedPlayers(held.group) });
}

/** The evening's message in one tap, without the Share sheet. */
export function SendLink({ evening }: { evening: string }): JSX.Element | null {
  if (!phone.group?.can_write || !copiesOn(evening).length) return null;
  return (
    <SendButton label={_("Send the message")} act="send-link" send={() => sendEvening(evening)} />
  );
}

export const SendFile = ({ parcel }: { parcel: Parcel }): JSX.Element => (
  <>
    <p>{openingAFile()}</p>
    <SendButton label={_("Send the file")} act="send-file" send={() => sendFile(parcel)} />
  </>
);
