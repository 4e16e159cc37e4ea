// What goes to the chat: the standings in a few lines, and then the link.
import { openGroup } from "../../device/group";
import type { Copy } from "../../ledger/copy";
import { type GroupValue, nameIn } from "../../ledger/group";
import { type Line, playerTable } from "../../rules/league";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { summaryOf } from "../../stats/summary";
import { measure, measureName, membersOf } from "../league-table";
import { namesOf } from "../names";
import { joinNames } from "../phrases";
import { summary } from "../played";
import { _ } from "../words";
import { isLocalAddress, linkAddress } from "./addresses";

// Telegram's limit, the lowest among the usual chats.
const MESSAGE_CHARACTERS = 4096;
const MOST_LINES = 12;

/** Empty until a match is finished. An evening's then lists those who are still playing too. */
export function tableOf(group: GroupValue, copies: Copy[], byPoints: boolean): Line[] {
  const summaries = copies.map((copy) => summaryOf(group, copy));
  const counted = summaries.filter(({ finished, in_play }) => finished || (byPoints && in_play));
  return counted.some(({ finished }) => finished)
    ? playerTable(counted, byPoints, (id) => nameIn(group, id))
    : [];
}

export function tableLines(copies: Copy[], byPoints: boolean): string[] {
  const table = tableOf(openGroup(), copies, byPoints);
  if (!table.length) return copies.slice(0, MOST_LINES).map((copy) => matchLines(copy).join(" – "));
  const lines = table.slice(0, MOST_LINES).map((line) => {
    const cup = line.rank === 1 && line.won ? " 🏆" : "";
    return `${line.rank}. ${membersOf(line)}: ${measure(line, byPoints)}${cup}`;
  });
  return [
    `${_("Matches: %(count)s", { count: copies.length })} · ${measureName(byPoints)}`,
    ...lines,
    ...(table.length > MOST_LINES ? ["…"] : []),
  ];
}

export function matchLines(copy: Copy): string[] {
  const { players, totals, winners } = summary(copy);
  return teams(players.length).map((seats) => {
    const cup = winners.includes(seats[0]) ? " 🏆" : "";
    return `${joinNames(seats, namesOf(players))}: ${formatPoints(totals[seats[0]])}${cup}`;
  });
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
