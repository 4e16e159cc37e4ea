// What goes to the chat: the standings in a few lines, and then the link.
import type { Copy } from "../../ledger/copy";
import { type Line, playerTable } from "../../rules/league";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { summaryOf } from "../../stats/summary";
import { joinNames } from "../../ui/phrases";
import { _ } from "../../ui/words";
import { measure, measureName, namesOf } from "../league/parts";
import { isLocalAddress, linkAddress } from "./addresses";

// Telegram's limit, the lowest among the usual chats.
const MESSAGE_CHARACTERS = 4096;
const MOST_LINES = 12;

/** Empty until a match is finished. An evening's then lists those who are still playing too. */
export function tableOf(copies: Copy[], byPoints: boolean): Line[] {
  const summaries = copies.map(summaryOf);
  const counted = summaries.filter(({ finished, in_play }) => finished || (byPoints && in_play));
  return counted.some(({ finished }) => finished) ? playerTable(counted, byPoints) : [];
}

export function tableLines(copies: Copy[], byPoints: boolean): string[] {
  const table = tableOf(copies, byPoints);
  if (!table.length) return copies.slice(0, MOST_LINES).map((copy) => matchLines(copy).join(" – "));
  const lines = table.slice(0, MOST_LINES).map((line) => {
    const cup = line.rank === 1 && line.won ? " 🏆" : "";
    return `${line.rank}. ${namesOf(line)}: ${measure(line, byPoints)}${cup}`;
  });
  return [
    `${_("Matches: %(count)s", { count: copies.length })} · ${measureName(byPoints)}`,
    ...lines,
    ...(table.length > MOST_LINES ? ["…"] : []),
  ];
}

export function matchLines(copy: Copy): string[] {
  const { players, totals, winners } = summaryOf(copy);
  return teams(players.length).map((seats) => {
    const cup = winners.includes(seats[0]) ? " 🏆" : "";
    return `${joinNames(seats, players)}: ${formatPoints(totals[seats[0]])}${cup}`;
  });
}

/** Undefined when it is too long for a chat. */
export function messageOf([title, ...lines]: string[], payload?: string): string | undefined {
  const invitation = isLocalAddress()
    ? _("This link opens only on our Wi-Fi. Elsewhere, copy the message and paste it into Kanasta.")
    : _("Tap to see the sheets and keep them:");
  const text = payload && [`🃏 Kanasta: ${title}`, ...lines, "", invitation, linkAddress(payload)];
  return text && text.join("\n").length <= MESSAGE_CHARACTERS ? text.join("\n") : undefined;
}
