// What goes to the chat: a few lines of news, and then the link.
import type { Copy } from "../../ledger/copy";
import { type GroupValue, nameIn } from "../../ledger/group";
import { type Line, playerTable } from "../../rules/league";
import { summaryOf } from "../../stats/summary";
import { _ } from "../words";
import { isLocalAddress, linkAddress } from "./addresses";

// Telegram's limit, the lowest among the usual chats.
const MESSAGE_CHARACTERS = 4096;

/** Empty until a match is finished. An evening's then lists those who are still playing too. */
export function tableOf(group: GroupValue, copies: Copy[], byPoints: boolean): Line[] {
  const summaries = copies.map((copy) => summaryOf(group, copy));
  const counted = summaries.filter(({ finished, in_play }) => finished || (byPoints && in_play));
  return counted.some(({ finished }) => finished)
    ? playerTable(counted, byPoints, (id) => nameIn(group, id))
    : [];
}

function textBefore([title, ...lines]: string[], invitation?: string): string {
  const lead = isLocalAddress()
    ? _("This link opens only on our Wi-Fi. Elsewhere, copy the message and paste it into Kanasta.")
    : (invitation ?? _("Tap to see the sheets and keep them:"));
  return [`🃏 Kanasta: ${title}`, ...lines, "", lead, linkAddress("")].join("\n");
}

/** How long a payload may be in a message of these lines. */
export const roomAfter = (lines: string[], characters = MESSAGE_CHARACTERS): number =>
  characters - textBefore(lines).length;

/** Undefined when it is too long for a chat. */
export function messageOf(
  lines: string[],
  payload?: string,
  invitation?: string,
): string | undefined {
  const text = payload && textBefore(lines, invitation) + payload;
  return text && text.length <= MESSAGE_CHARACTERS ? text : undefined;
}
